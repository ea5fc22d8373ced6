import type { ReplicationMessages } from './messages.ts';

export const ru: ReplicationMessages = {
  diagram: 'Запросы и ответы по порядку',
  legend: 'LEO — конец лога, HW — high watermark. Пунктир — сообщение ещё в пути.',
  held: (offset) => `fetch ${offset} · ждёт`,
  fetch: (offset) => `fetch ${offset}`,
  write: (values) => `запиши ${values}`,
  empty: 'пусто',
  acknowledged: 'подтверждение',
  refused: 'ошибка',
  findOffset: 'поиск оффсета',
  starting: 'запуск',
  sent: (count) => `отправил ${count}`,
  read: (count) => `прочёл ${count}`,
};
