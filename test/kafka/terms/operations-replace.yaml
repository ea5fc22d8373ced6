format: 1
scale: { params: { idle: 16s } }
