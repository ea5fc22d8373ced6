export const ru = {
  stages: {
    idle: 'нет транзакции',
    open: 'транзакция открыта',
    commit: 'зафиксирована',
    abort: 'отменена',
    crashed: 'упал',
  },
  epoch: (epoch: number) => `эпоха ${epoch}`,
  timeout: 'тайм-аут',
  notStarted: 'не запущен',
  crashed: 'упал',
  received: 'получил',
  waits: 'ждёт',
  skipped: 'пропуск',
  commit: 'коммит',
  pending: (offset: number) => `${offset} в транзакции`,
};
