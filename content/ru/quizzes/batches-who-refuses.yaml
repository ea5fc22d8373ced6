format: 1
title: Кто откажет
question: Запись весит {size:bytes}. `max.request.size` — {request:bytes}, `buffer.memory` — {memory:bytes}, `max.message.bytes` — {topic:bytes}. Сжатия нет. **Что с ней будет?**
options:
  producer: Откажет продюсер, до брокера она не дойдёт
  broker: Дойдёт до брокера, и откажет он
  written: Она попадёт в лог
feedback:
  producer: Запись меньше и `max.request.size`, и `buffer.memory`. Лимита топика продюсер не знает.
  broker: Брокер отказывает, только если запись прошла оба лимита продюсера и превысила `max.message.bytes`.
  written: Запись должна пройти каждый лимит, и решает самый маленький.
explanation: Сначала продюсер проверяет `max.request.size` и `buffer.memory`, потом брокер — `max.message.bytes`. О лимитах друг друга они не знают.
