format: 1
scale: { time: 7200 }
