export const ru = {
  figures: { processed: 'обработано', repeats: 'повторы', lag: 'лаг', rebalances: 'ребалансировки' },
  limit: 'срок',
  beating: 'heartbeat идёт',
  stopped: 'вне группы',
  silence: 'без heartbeat',
  absence: 'без poll()',
  /** In a band of the timeline, which may be narrow. */
  states: {
    outside: 'не запущен',
    closed: 'закрыт',
    crashed: 'упал',
    evicted: 'исключён',
    busy: 'занят',
    reading: 'читает',
    waiting: 'ждёт',
    spare: 'в резерве',
  },
  noConsumers: 'В этом эксперименте нет консьюмеров.',
};
