format: 1
kind: set
experiment: cluster-design-hasty
vary: [{ minimum: 2, link: [2, 3] }, { minimum: 3, link: [2, 3] }, { minimum: 1, link: [1, 2] }]
show: [health]
options:
  first: { sends.0.result: acked }
  rejoined: { marks.running-again.health.underReplicated.count: 0 }
  second: { sends.1.result: acked }
values: { isr: marks.running-again.partitions.trips-0.isr }
facts: ["facts[type=isr-changed]", "facts[type=append-refused]"]
