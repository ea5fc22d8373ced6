format: 1
# Three brokers die at once. Their heartbeats decide which is fenced last, and so which one leads again.
chance: [election-winner]
