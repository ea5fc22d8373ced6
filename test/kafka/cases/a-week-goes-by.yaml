# With the default retention a record is there after three days and gone after ten.
format: 1
brokers: 1
topics:
  diary: {}
producers:
  author: {}
steps:
  - send: { by: author, to: diary, value: entry, flush: true }
  - wait: 3d
  - mark: three-days
  - wait: 7d
