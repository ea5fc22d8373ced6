format: 1
kind: set
experiment: offsets-crash-before-commit
view: bookmarks
vary: [{ first: 1, second: 3 }, { first: 3, second: 2 }, { first: 4, second: 1 }]
setup: { settings: [enable.auto.commit, auto.offset.reset], stage: crashed }
answer: ledger[fates=read-twice].value
from: sends.value
values: { commit: committed.billing.orders-0, twice: "ledger[fates=read-twice].value" }
facts: ["facts[type=offset-committed]", "facts[type=consumer-crashed]", "facts[type=position-set].last"]
