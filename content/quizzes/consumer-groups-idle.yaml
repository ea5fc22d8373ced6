format: 1
kind: number
experiment: consumer-groups-share
view: group
vary: { partitions: [2, 5, 3] }
setup: { settings: [] }
answer: consumers.*.assigned[count=0].count
mistakes:
  no-records: consumers.*.read[count=0].count
values: { idle: "consumers.*.assigned[count=0].count" }
facts: ["facts[type=partitions-assigned][consumer=dog].last"]
