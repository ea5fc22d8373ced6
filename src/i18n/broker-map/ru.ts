import type { BrokerMapMessages } from './messages.ts';

const legend = { leader: 'лидер', inSync: 'в ISR', outOfSync: 'вне ISR' };

export const ru: BrokerMapMessages = {
  rack: (name) => `Стойка ${name}`,
  running: 'работает',
  replica: (partition, role) => `партиция ${partition}: ${legend[role]}`,
  legend,
  layout: 'Размещение реплик',
  layouts: { byRack: 'По стойкам', byNumber: 'По номерам', twoRacks: 'Две стойки' },
  copies: (factor, minimum) => `Фактор ${factor}, мин. ${minimum}`,
  hint: {
    pairs: 'Нажмите на брокер, чтобы убить его. Повторное нажатие отменит отказ.',
    racks: 'Нажмите на название стойки или на отдельный брокер. Повторное нажатие отменит отказ.',
  },
  table: {
    pairs: 'Все пары: сколько партиций принимают записи',
    racks: 'Все стойки: сколько партиций принимают записи',
  },
  outage: (brokers, writable, total) => `Отказ брокеров ${brokers}: доступно для записи ${writable} из ${total}`,
  writable: (count, total) => `Доступно для записи: ${count} из ${total}`,
  writes: { accepted: 'пишет', refused: 'отказ', offline: 'нет лидера' },
};
