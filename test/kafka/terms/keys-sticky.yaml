format: 1
chance: [sticky-partition]
