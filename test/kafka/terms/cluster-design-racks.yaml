format: 1
variants:
  blind: { chance: [failure-order] }
