import { plural } from '../russian.ts';

export const ru = {
  producer: 'Продюсер',
  broker: 'Брокер',
  brokerOff: 'Брокер выключен',
  returned: (count: number): string => `завершённых вызовов: ${count}`,
  blocked: 'send() ждёт памяти',
  waiting: 'ждёт',
  waited: 'ушёл через',
  fill: (used: string, all: string): string => `${used} из ${all}`,
  requests: (count: number): string => plural(count, 'запрос', 'запроса', 'запросов'),
  longestWait: 'ожидание до',
  legendRecord: 'вызов send()',
  legendRequest: 'батч ушёл',
  record: 'Запись',
  written: 'Записано',
  refusedBy: { producer: 'Отказал сам продюсер', broker: 'Отказал брокер' },
};
