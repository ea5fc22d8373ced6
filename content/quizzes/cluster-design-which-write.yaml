format: 1
kind: set
experiment: cluster-design-five
vary: [{ first: 2, second: 4 }, { first: 3, second: 4 }, { first: 1, second: 3 }, { first: 5, second: 1 }]
view: broker-map
answer: ledger[result=acked].partition
from: [0, 1, 2, 3, 4]
facts: ["facts[type=append-refused]"]
