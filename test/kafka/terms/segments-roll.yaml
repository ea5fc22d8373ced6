format: 1
scale: { time: 600 }
