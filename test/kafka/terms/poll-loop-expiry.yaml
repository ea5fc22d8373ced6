format: 1
scale: { params: { kept: 1, check: 1000, away: 66s } }
