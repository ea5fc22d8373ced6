format: 1
kind: number
experiment: log-append
vary: { extra: [2, 1, 4] }
answer: sends.last.offset
mistakes:
  from-one: { offset: 1 }
  same-key: sends.first.offset
facts: ["facts[type=appended]"]
values: { offset: sends.last.offset, first: sends.first.offset }
