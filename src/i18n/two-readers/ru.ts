import { counted } from '../russian.ts';
import type { TwoReadersMessages } from './messages.ts';

export const ru: TwoReadersMessages = {
  log: 'Лог Kafka',
  queue: 'Очередь',
  holds: (count) => `хранит ${counted(count, 'запись', 'записи', 'записей')}`,
  position: (offset) => `позиция ${offset}`,
  nothing: 'пусто',
  read: 'Прочитать одну',
  rewind: 'Вернуть в начало',
  send: 'Дописать запись',
};
