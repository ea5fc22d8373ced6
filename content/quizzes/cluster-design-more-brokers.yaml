format: 1
kind: choice
experiment: cluster-design-five
vary: [{ brokers: 7, factor: 3, minimum: 2 }, { brokers: 5, factor: 5, minimum: 3 }, { brokers: 7, factor: 4, minimum: 3 }, { brokers: 5, factor: 4, minimum: 2 }]
view: broker-map
options:
  accepted: { sends.0.result: acked }
  refused: { sends.0.error: NotEnoughReplicasException }
  offline: { partitions.trips-0.leader: null }
values: { isr: partitions.trips-0.isr }
facts: ["facts[type=isr-changed][partition=trips-0]"]
