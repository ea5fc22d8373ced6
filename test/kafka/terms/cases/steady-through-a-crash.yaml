format: 1
chance: [records-in-flight]
