/** Durations arrive formatted. */
export const ru = {
  inside: 'ISR · основной состав',
  outside: 'Вне ISR · запас',
  caughtUp: 'не отстаёт',
  behind: (lag: string) => `отстал на ${lag}`,
  read: (count: number) => `консьюмер прочёл: ${count}`,
  states: {
    answered: (time: string) => `Ответ за ${time}`,
    waiting: (time: string) => `Ответа нет уже ${time}`,
    refused: (time: string) => `Отказ, повторяем уже ${time}`,
    failed: (time: string) => `Ошибка через ${time}`,
  },
  queued: (count: number) => `Записей в ожидании: ${count}`,
  bars: 'Столбик — сколько запись ждала ответа',
  time: 'время отправки',
  plotSummary: (count: number, longest: string) => `Задержка записи. Отправок: ${count}, самая долгая — ${longest}.`,
  noWrites: 'Записей пока не было',
};
