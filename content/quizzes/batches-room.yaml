format: 1
kind: number
experiment: batches-buffer
vary:
  - { size: 9000, count: 5 }
  - { size: 5000, count: 10 }
  - { size: 9000, memory: 32768, count: 4 }
view: batching
setup: { settings: [buffer.memory, batch.size], steps: false }
answer: "facts[type=buffer-full].first.records.first"
facts: ["facts[type=buffer-full]", "facts[type=send-failed]"]
