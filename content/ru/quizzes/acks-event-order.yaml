format: 1
title: Когда приходит ответ
question: >-
  Брокер 3 стоит далеко от лидера. Расставьте события по порядку для `acks={acks}`.
events:
  append: Лидер дописал запись
  copy: Брокер 3 получил копию
  watermark: Сдвинулся high watermark
  ack: Продюсер получил ответ
feedback:
  misplaced: >-
    Сначала «{earlier}», и только потом «{later}». High watermark всегда ждёт весь ISR, а `acks` меняет лишь место ответа в этой цепочке.
explanation:
  - Запись у лидера, копирование и сдвиг high watermark идут в одном порядке при любом `acks`.
  - { when: all, text: "С `acks=all` ответ уходит только после того, как запись оказалась ниже high watermark." }
  - { when: one, text: "С `acks=1` ответ уходит сразу после записи в лог лидера и обгоняет медленного фолловера." }
