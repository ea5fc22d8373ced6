import { counted } from '../russian.ts';

export const ru = {
  log: 'Лог Kafka',
  queue: 'Очередь',
  holds: (count: number) => `хранит ${counted(count, 'запись', 'записи', 'записей')}`,
  position: (offset: number) => `позиция ${offset}`,
  nothing: 'пусто',
  read: 'Прочитать одну',
  rewind: 'Вернуть в начало',
};
