format: 1
chance: [failure-order]
