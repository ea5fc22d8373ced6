# An index entry names a batch's last offset. The time index skips a batch whose timestamp is not the newest so far.
format: 1
brokers: 2
topics:
  readings: { replicas: [[1, 2]], index.interval.bytes: 100 }
producers:
  meter: { linger.ms: 300 }
steps:
  - send: { by: meter, to: readings, value: "a{n}", count: 2, age: 9h }
  - wait: 1s
  - send: { by: meter, to: readings, value: "b{n}", count: 3, age: 2h }
  - wait: 1s
  - send: { by: meter, to: readings, value: "c{n}", count: 3, size: 40, age: 5h }
  - wait: 1s
  - send: { by: meter, to: readings, value: late, size: 40, age: 7h }
  - wait: 1s
  - send: { by: meter, to: readings, value: "d{n}", count: 2 }
  - wait: 2s
