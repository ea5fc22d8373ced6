format: 1
# The phase of the leader's lag check decides how many waiting records share a batch.
# The mark `shrunk` falls just as the follower's held fetch is due to bring it the watermark.
chance: { batching: [shrunk, end], records-in-flight: [shrunk] }
