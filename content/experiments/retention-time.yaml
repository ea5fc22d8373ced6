# With a week of retention and a week to a segment, the first record lives for thirteen days. When writing stops, the
# active segment expires too, and offsets go on from where they were.
format: 1
params: { segment: 604800000, left: [0, 1, 2, 3, 4, 5] }
variants:
  daily: { segment: 86400000, left: [3, 4, 5] }
brokers: 1
topics:
  visits: { retention.ms: 604800000, segment.ms: $segment }
producers:
  site: {}
steps:
  - send: { by: site, to: visits, value: d0, flush: true }
  - wait: 2d
  - send: { by: site, to: visits, value: d2, flush: true }
  - wait: 2d
  - send: { by: site, to: visits, value: d4, flush: true }
  - wait: 2d
  - send: { by: site, to: visits, value: d6, flush: true }
  - wait: 2d
  - send: { by: site, to: visits, value: d8, flush: true }
  - wait: 2d
  - send: { by: site, to: visits, value: d10, flush: true }
  - wait: 2d
  - mark: day-12
  - wait: 2d
  - mark: day-14
  - wait: 4d
  - mark: day-18
  - send: { by: site, to: visits, value: d18, flush: true }
  - wait: 1s
settle: 1s
expect:
  marks.day-12.partitions.visits-0.records.offset: $left
  marks.day-14.partitions.visits-0.records.offset: [4, 5]
  marks.day-18.partitions.visits-0.records: []
  partitions.visits-0.records.offset: [6]
