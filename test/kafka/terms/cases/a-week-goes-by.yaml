format: 1
scale: { time: 60480 }
