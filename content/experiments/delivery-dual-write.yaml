# A shop crashes between its database and Kafka. The marks are the database's commits, for the orders model.
format: 1
brokers: 1
topics:
  orders: {}
producers:
  shop: { enable.idempotence: true }
params:
  first: { mark: order-o1 }
  second: &nothing { wait: 1ms }
  restarted: *nothing
  finally: *nothing
  pause: 2s
  events: 0
variants:
  kafka-first:
    first: &send { send: { by: shop, to: orders, key: A, value: o1 } }
    events: 1
  outbox:
    first: { mark: outbox-o1 }
    second: *send
    restarted: *send
    finally: { mark: relayed-o1 }
    events: 2
steps:
  - wait: 1s
  - $first
  - wait: 2s
  - mark: begun
  - $second
  - wait: $pause
  - crash-producer: shop
  - wait: 1s
  - mark: crashed
  - wait: 1s
  - $restarted
  - wait: 3s
  - $finally
  - wait: 1s
expect:
  partitions.orders-0.records.count: $events
