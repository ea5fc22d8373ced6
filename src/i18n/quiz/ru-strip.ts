import type { BrokerFault } from '@offset-zero/sim';
import { counted } from '../russian.ts';

/** A word or two for each step, to stand beside its icon. Each is a template, and `#` is what the step is about. */
export const strip = {
  records: (count: number) => counted(count, 'запись', 'записи', 'записей'),
  noKey: 'без ключа',
  size: 'по #',
  age: 'возраст #',
  every: 'раз в #',
  apart: 'по одной',
  poll: '# читает',
  take: '# получает',
  atMost: 'до # шт.',
  process: '# обрабатывает',
  consume: '# читает непрерывно',
  commit: '# коммитит',
  pause: '# на паузе',
  close: '# выходит',
  crash: '# падает',
  seek: { earliest: 'в начало', latest: 'в конец', offset: 'на оффсет #', ago: 'на # назад' },
  brokers: (ids: readonly number[]) => `${ids.length > 1 ? 'брокеры' : 'брокер'} ${ids.join(', ')}`,
  faults: {
    stop: '#: штатная остановка',
    kill: '#: падение',
    'power-off': '#: без питания',
    wipe: '#: потеря диска',
    start: '#: запуск',
    isolate: '#: изоляция',
  } satisfies Record<BrokerFault, string>,
  link: (one: number, other: number) => `между ${one} и ${other}`,
  cut: 'обрыв #',
  slow: 'задержка #',
  heal: 'связь есть',
  dropResponse: 'ответ теряется',
  partitions: (count: number) => counted(count, 'партиция', 'партиции', 'партиций'),
  elect: { preferred: 'выборы предпочтительного лидера', unclean: 'unclean-выборы' },
};
