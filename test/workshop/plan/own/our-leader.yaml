format: 1
kind: number
experiment: our-cluster
answer: partitions.payments-0.leader
facts: ["facts[type=leader-elected]"]
