export const ru = {
  diagram: 'Запросы и ответы по порядку',
  /** Spells out the two abbreviations and the kinds of line. */
  legend: 'LEO — конец лога, HW — high watermark. Пунктир — сообщение ещё в пути.',
  held: (offset: number) => `fetch ${offset} · ждёт`,
  fetch: (offset: number) => `fetch ${offset}`,
  write: (values: string) => `запиши ${values}`,
  empty: 'пусто',
  acknowledged: 'подтверждение',
  refused: 'ошибка',
  findOffset: 'поиск оффсета',
  starting: 'запуск',
  sent: (count: number) => `отправил ${count}`,
  read: (count: number) => `прочёл ${count}`,
};
