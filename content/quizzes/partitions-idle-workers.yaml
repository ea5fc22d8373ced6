format: 1
kind: number
experiment: partitions-parallel
vary: { partitions: [2, 1, 4] }
view: workers
setup: { settings: [] }
# Those whose assignment holds none of the partitions.
answer: "consumers.*[assigned!=0][assigned!=1][assigned!=2][assigned!=3].count"
facts: ["facts[type=partitions-assigned]"]
