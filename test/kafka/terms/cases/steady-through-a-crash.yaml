format: 1
chance:
  records-in-flight: [flowing]
  batching: [end]
