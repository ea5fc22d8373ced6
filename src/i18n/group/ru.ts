export const ru = {
  group: (name: string) => `Группа ${name}`,
  rebalancing: 'ребалансировка',
  /** For a screen reader, before a member's count. */
  processed: 'обработал',
  /** About nine letters fit. */
  states: { outside: 'выключен', closed: 'закрыт', crashed: 'упал', waiting: 'ждёт', idle: 'без дела' },
  /** After a crashed member's name, with the seconds that its session has left. */
  silent: (seconds: number) => `упал, его ждут ещё ${seconds} с`,
  unowned: 'никто не читает',
  nobody: 'ничья',
  moved: 'переезжает:',
  former: (name: string) => `от ${name}`,
  plot: {
    lag: 'общий лаг',
    unknown: 'График лага. Лаг сейчас неизвестен: нет коммита или лидера.',
    summary: (moment: string, lag: number, peak: number) =>
      `График лага. В момент ${moment} лаг равен ${lag}. Наибольший лаг до сих пор: ${peak}.`,
  },
  add: (name: string) => `Добавить ${name}`,
  close: (name: string) => `Закрыть ${name}`,
  crash: (name: string) => `Уронить ${name}`,
  wait: (seconds: number) => `Ждать ${seconds}\u00a0с`,
};
