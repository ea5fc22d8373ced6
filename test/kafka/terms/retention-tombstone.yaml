format: 1
scale: { time: 10800 }
