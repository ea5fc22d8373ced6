format: 1
title: Пока фолловеров не хватает
question: Отметьте **все** значения, которые `billing` прочитает, пока остановленные брокеры не вернулись.
marks: { alone: Брокеры ещё выключены }
feedback:
  missing: >-
    Читается всё, что ниже high watermark, а он движется, пока в ISR не меньше реплик, чем требует min ISR.
  extra: >-
    Когда ISR меньше min ISR, `acks=all` получает отказ, а запись с `acks=1` остаётся за high watermark.
explanation:
  - { when: under, text: "ISR меньше min ISR, и high watermark стоит. Запись `safe` в лог не попала, а `fast` подтверждена, но не видна." }
  - { when: enough, text: "Оставшихся реплик хватает для min ISR, поэтому принято и прочитано всё. Но копий у новых записей меньше трёх." }
