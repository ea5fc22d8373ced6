export const ru = {
  show: 'Показать ответ',
  followUp: 'Спросят дальше',
  inCourse: 'В курсе',
  didYouKnow: 'Вы знали ответ?',
  yes: 'Да',
  no: 'Нет',
  states: { known: 'знаю', unknown: 'повторить' },
  knownOf: (known: number, total: number) => `Знаю ${known} из ${total}`,
  comesBack: (when: string) => `Повторение — ${when}`,
  isDue: 'Пора повторить.',
  learned: 'Выучено: повторений больше не будет.',
  unsaved: 'Отметку не удалось сохранить в браузере.',
};
