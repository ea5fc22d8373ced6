format: 1
kind: choice
experiment: delivery-poison
view: dead-letter
vary:
  - { repair: { seek: { by: billing, to: 1 } } }
  - { repair: { seek: { by: billing, to: latest } } }
  - { repair: { seek: { by: billing, to: 2 } } }
setup: { settings: [], stage: stuck }
options:
  stuck: { "ledger[fates=skipped].value": [] }
  clean: { "ledger[fates=skipped].value": [bad] }
  too-far: { "ledger[fates=skipped].count": { min: 2 } }
facts: ["facts[type=position-set].last", "facts[type=records-held].last"]
