const legend = { leader: 'лидер', inSync: 'в ISR', outOfSync: 'вне ISR' };

export const ru = {
  rack: (name: string) => `Стойка ${name}`,
  running: 'работает',
  /** A replica as a screen reader says it. */
  replica: (partition: number, role: 'leader' | 'inSync' | 'outOfSync') => `партиция ${partition}: ${legend[role]}`,
  legend,
  layout: 'Размещение реплик',
  layouts: { byRack: 'По стойкам', byNumber: 'По номерам', twoRacks: 'Две стойки' },
  copies: (factor: number, minimum: number) => `Фактор ${factor}, мин. ${minimum}`,
  hint: {
    pairs: 'Нажмите на брокер, чтобы убить его. Повторное нажатие отменит отказ.',
    racks: 'Нажмите на название стойки или на отдельный брокер. Повторное нажатие отменит отказ.',
  },
  table: {
    pairs: 'Все пары: сколько партиций принимают записи',
    racks: 'Все стойки: сколько партиций принимают записи',
  },
  /** Read out for a cell of the table. */
  outage: (brokers: string, writable: number, total: number) =>
    `Отказ брокеров ${brokers}: доступно для записи ${writable} из ${total}`,
  writable: (count: number, total: number) => `Доступно для записи: ${count} из ${total}`,
  writes: { accepted: 'пишет', refused: 'отказ', offline: 'нет лидера' },
};
