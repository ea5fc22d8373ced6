# A large record meets the producer's limits and then the topic's. Either side gives the same exception.
format: 1
brokers: 1
topics:
  reports: { replicas: [[1]], max.message.bytes: $topic }
producers:
  app: { max.request.size: $request, buffer.memory: $memory }
params: { size: 2097152, request: 1048576, memory: 33554432, topic: 1048588, error: RecordTooLargeException, requests: 0 }
variants:
  producer-raised: { request: 5242880, requests: 1 }
  both-raised: { request: 5242880, topic: 5242880, requests: 1, error: null }
steps:
  - send: { by: app, to: reports, key: A, value: pdf, size: $size }
  - wait: 3s
expect:
  sends.first.error: $error
  facts[type=request-sent].count: $requests
