format: 1
title: Коммит — тоже запись
question: Что получится у `ant` с записью `o1`?
options:
  both: Прочитать и закоммитить
  reads: Только прочитать
  neither: Ни прочитать, ни закоммитить
feedback:
  both: Коммит пишется в `__consumer_offsets` с `acks=all`. Сравните ISR этой партиции с её min ISR.
  reads: У партиции `__consumer_offsets` есть лидер, и реплик в ISR хватает.
  neither: Записи отдаёт лидер `orders`, а он у топика есть.
explanation:
- { when: both, text: 'Координатор — это лидер партиции `__consumer_offsets`. Пока она принимает записи, проходят и коммиты.' }
- { when: reads, text: 'Координатор жив, но ISR его партиции меньше min ISR, и записать коммит он не может.' }
