import type { SendResult } from '@offset-zero/sim';

export const ru = {
  brokers: 'брокеры',
  rack: (name: string) => `Стойка ${name}`,
  /** A broker or a rack as a screen reader says it. */
  down: (name: string) => `${name}: не работает`,
  legend: { leader: 'лидер', inSync: 'в ISR', outOfSync: 'вне ISR' },
  write: 'ответ',
  results: {
    acked: 'Записано',
    unconfirmed: 'Отправлено',
    pending: 'Ждёт ответа',
    failed: 'Ошибок',
  } satisfies Record<SendResult, string>,
  layout: 'Размещение реплик',
  layouts: { byRack: 'По стойкам', byNumber: 'По номерам', twoRacks: 'Две стойки' },
  copies: (factor: number, minimum: number) => `RF ${factor}, min ISR ${minimum}`,
  hint: {
    pairs: 'Нажмите на номер брокера, чтобы он упал. Ещё раз — чтобы отменить.',
    racks: 'Нажмите на стойку или на номер брокера, чтобы отключить их.',
  },
  table: { pairs: 'Все пары сразу', racks: 'Все стойки сразу' },
  /** Read out for a cell of the table. */
  outage: (brokers: string, writable: number, total: number) =>
    `Отказ брокеров ${brokers}: доступно для записи ${writable} из ${total}`,
  writable: (count: number, total: number) => `Партиций, принимающих записи: ${count} из ${total}.`,
};
