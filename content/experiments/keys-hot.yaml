# One key makes most of the traffic. However many partitions there are, all of its records go to one.
format: 1
params: { partitions: 4, hot: 6, key: big, every: 300ms }
variants:
  doubled: { partitions: 8 }
brokers: 1
topics:
  sales: { partitions: $partitions }
producers:
  shop: {}
steps:
  - send: { by: shop, to: sales, key: $key, value: "b{n}", count: $hot, every: $every }
  - wait: 4s
  - send: { by: shop, to: sales, key: joe, value: j0 }
  - send: { by: shop, to: sales, key: kim, value: k0 }
  - send: { by: shop, to: sales, key: o1, value: o0 }
  - wait: 1s
expect:
  sends[key=big].partition.distinct.count: 1
  partitions.*.logEndOffset.max: { min: $hot }
