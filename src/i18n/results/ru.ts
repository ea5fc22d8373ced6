/** The words in a room's exports. */
export const ru = {
  columns: {
    step: 'Шаг',
    id: 'ID шага',
    title: 'Название',
    kind: 'Вид',
    format: 'Версия формата',
    seat: 'Номер участника',
    name: 'Имя',
    lang: 'Язык',
    round: 'Голосование',
    answer: 'Ответ',
    correct: 'Верно',
    late: 'С опозданием',
    at: 'Время (UTC)',
    firstVote: 'Первое голосование',
    secondVote: 'Второе голосование',
    feedback: 'Пояснение',
    attempts: 'Попытки',
    hints: 'Подсказки',
    moves: 'Ходы',
    par: 'Норма ходов',
    who: 'Имя и номер',
    afterShown: 'Это решение сделано после показа',
    solvedBefore: 'Решено до показа',
  },
  /** What a row of a sheet is. */
  kinds: {
    question: 'вопрос',
    poll: 'опрос',
    challenge: 'задача',
    answered: 'ответили',
    right: 'ответили верно',
    answer: 'ответ',
    misconception: 'заблуждение',
  },
  extra: (item: string) => `Лишнее: ${item}`,
  missing: (item: string) => `Пропущено: ${item}`,
  /** `put` was placed ahead of `passed`, which really comes first. */
  misplaced: (put: string, passed: string) => `Перепутан порядок: ${put} → ${passed}`,
  otherNumber: 'Другое число',
};

export type Column = keyof typeof ru.columns;
