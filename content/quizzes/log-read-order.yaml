format: 1
kind: order
experiment: log-late-record
vary:
  - { first: web, second: phone, third: kiosk }
  - { first: kiosk, second: web, third: phone }
  - { first: phone, second: kiosk, third: web }
setup: { settings: [] }
answer: consumers.billing.read.value
facts: ["facts[type=appended]"]
values: { read: consumers.billing.read.value }
