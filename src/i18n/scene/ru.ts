export const ru = {
  begin: 'Запустить',
  next: 'Дальше',
  back: 'Шаг назад',
  again: 'Сначала',
  details: 'Детали',
  skip: 'Пропустить вопрос',
  finish: 'К ответу',
  /** Each is followed by an option: the learner's, or after a wrong guess the right one. */
  verdicts: { open: 'Ваш прогноз:', right: 'Вы правы:', wrong: 'Вышло иначе. Ответ:', former: 'До изменения:' },
};
