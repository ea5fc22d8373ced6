export const ru = {
  fields: {
    rate: 'Поток: записей/с',
    consumerRate: 'Консьюмер: записей/с',
    size: 'Размер записи',
    retention: 'Срок хранения',
    copies: 'Фактор репликации',
    brokers: 'Брокеров',
  },
  units: { bytes: 'Б', kibibytes: 'КиБ', hours: 'ч', days: 'дн.' },
  unitOf: (field: string) => `${field}: единица`,
  tooManyCopies: 'Фактор репликации не может быть больше числа брокеров.',
  disk: 'Диск на брокер',
  partitions: 'Партиций',
  data: (span: string, partitions: string) => `Данные: ${span}, если партиций ${partitions}`,
  bottlenecks: { consumer: 'Нижнюю границу задаёт скорость консьюмера', bytes: 'Нижнюю границу задаёт поток байтов' },
  assumptions: 'Допущения',
  perRecord: (span: string, batch: string) =>
    `Запись занимает в логе ${span} Б: от полных батчей по ${batch} до одной записи в батче. Сжатия нет.`,
  even: 'Поток постоянный, ключи распределены ровно, брокер взят самый заполненный.',
  segment: (segment: string) => `Сверх срока у каждой реплики лежит ещё один сегмент, до ${segment}.`,
  fill: (percent: number) => `Диск заполнен не больше чем на ${percent}%. Остальное — на индексы, рост и переносы.`,
  perPartition: (rate: string, times: number) =>
    `На партицию — один консьюмер и до ${rate} в секунду; верхняя граница — запас ×${times}. Это практические правила, а не лимиты Kafka.`,
};
