format: 1
kind: choice
experiment: incidents-coordinator
setup: { steps: false, settings: [orders/min.insync.replicas, billing/enable.auto.commit, billing/default.api.timeout.ms] }
facts: ["facts[type=broker-down]", "facts[type=partition-offline]", "facts[type=consumer-error]"]
options:
  orders: { partitions.orders-0.isr.count: { max: 1 } }
  evicted: { consumers.billing.error: CommitFailedException }
  coordinator: { partitions.__consumer_offsets-1.leader: { is: null }, consumers.billing.error: TimeoutException }
  same-group: { consumers.billing.assigned: [] }
