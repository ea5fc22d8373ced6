format: 1
title: Запись посреди копирования
question: Что станет с `mid`, пока новые реплики ещё копируют лог?
options:
  refused: Получит отказ
  hidden: Будет подтверждена, но консьюмерам не видна
  normal: Будет подтверждена и видна
feedback:
  refused: Отказ бывает только при `acks=all` и только если ISR меньше min ISR.
  hidden: Так бывает, когда ISR меньше min ISR, а продюсер не просит `acks=all`.
  normal: С начала переноса реплик три, и min ISR действует в полную силу. Сравните его с размером ISR.
explanation:
- { when: refused, text: 'Раньше min ISR упирался в число реплик. Теперь их три, а в ISR по-прежнему только старые.' }
- { when: hidden, text: 'С `acks=1` отказа нет, но ISR меньше min ISR, и high watermark стоит, пока не догонит новая реплика.' }
- { when: normal, text: 'Для min ISR 1 хватает лидера, а реплик вне ISR никто не ждёт.' }
