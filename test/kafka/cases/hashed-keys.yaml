# A key's partition comes from its UTF-8 bytes and the number of partitions, so more partitions move keys.
format: 1
brokers: 2
topics:
  visits: { partitions: 3 }
producers:
  door: { metadata.max.age.ms: 500 }
steps:
  - &guests { send: { by: door, to: visits, key: "guest-{n}", value: in, count: 6, flush: true } }
  - &korean { send: { by: door, to: visits, key: 손님, value: in, flush: true } }
  - &russian { send: { by: door, to: visits, key: гость, value: in, flush: true } }
  - &empty { send: { by: door, to: visits, key: "", value: in, flush: true } }
  - mark: three
  - add-partitions: { topic: visits, total: 5 }
  - wait: 3s
  - *guests
  - *korean
  - *russian
  - *empty
