format: 1
scale: { time: 43200 }
