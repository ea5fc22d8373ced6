export const ru = {
  caption: (group: string, topic: string) => `Группа ${group} · топик ${topic}`,
  rebalancing: 'ребалансировка',
  partition: 'партиция',
  unread: 'не прочитано',
  processed: 'прочёл',
  states: {
    outside: 'не запущен',
    closed: 'закрыт',
    expelled: 'исключён',
    reading: 'работает',
    waiting: 'ждёт раздачи',
    idle: 'без дела',
  },
  /** A crashed member, with the seconds that its session has left. */
  silent: (seconds: number) => `молчит, ещё ${seconds} с`,
  holdings: { owns: 'владеет', stuck: 'числится за упавшим', former: 'владел раньше' },
  plot: {
    lag: 'лаг по коммитам',
    unread: 'не прочитано',
    summary: (moment: string, lag: number, unread: number, peak: number) =>
      `График лага. В момент ${moment} лаг равен ${lag}, непрочитанных записей: ${unread}. Наибольший лаг до сих пор: ${peak}.`,
  },
  add: (name: string) => `Добавить ${name}`,
  close: (name: string) => `Закрыть ${name}`,
  crash: (name: string) => `Уронить ${name}`,
  events: 'События группы',
};
