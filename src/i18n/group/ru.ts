import type { GroupMessages } from './messages.ts';

export const ru: GroupMessages = {
  caption: (group, topic) => `Группа ${group} · топик ${topic}`,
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
  silent: (seconds) => `молчит, ещё ${seconds} с`,
  holdings: { owns: 'владеет', stuck: 'числится за упавшим', former: 'владел раньше' },
  plot: {
    lag: 'лаг по коммитам',
    unread: 'не прочитано',
    summary: (moment, lag, unread, peak) =>
      `График лага. В момент ${moment} лаг равен ${lag}, непрочитанных записей: ${unread}. Наибольший лаг до сих пор: ${peak}.`,
  },
  add: (name) => `Добавить ${name}`,
  close: (name) => `Закрыть ${name}`,
  crash: (name) => `Уронить ${name}`,
  events: 'События группы',
};
