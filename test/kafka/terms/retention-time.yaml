format: 1
scale: { time: 28800 }
