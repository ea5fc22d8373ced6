import { counted, plural } from '../russian.ts';

/** What the room reads on the projector and on its own screens. */
export const ru = {
  /** What the room is to do now. */
  cues: {
    read: 'Ситуация',
    vote: 'Ваш прогноз?',
    poll: 'Ваше мнение?',
    tally: 'Итоги',
    hands: 'Голосуем руками',
    discuss: 'Обсудите с соседом',
    revote: 'Голосуем ещё раз',
    closed: 'Голосование закрыто',
    run: 'Запускаем',
    answer: 'Ответ',
    why: 'Почему так',
    work: 'Задача',
    try: 'Попробуйте сами',
  },
  answered: (count: number, present: number) =>
    `${plural(count, 'Ответил', 'Ответили', 'Ответили')} ${count} из ${present}`,
  solved: (count: number, present: number) => `${plural(count, 'Решил', 'Решили', 'Решили')} ${count} из ${present}`,
  joined: (count: number) => counted(count, 'участник', 'участника', 'участников'),
  rounds: ['1-й тур', '2-й тур'] satisfies [first: string, second: string],
  rightAnswers: 'Ответили верно',
  otherAnswers: 'Другие ответы',
  isRight: 'верный ответ',
  howToAnswer: {
    choice: 'Ответ один',
    statements: 'Выберите все верные утверждения',
    set: 'Выберите всё подходящее или ничего',
    number: 'Назовите число',
    order: 'Расставьте по порядку',
    events: 'Расставьте в порядке событий',
  },
  changed: 'Ведущий изменил прогон',
  allowed: 'Что можно делать',
  par: (moves: number) => `хватит ${counted(moves, 'хода', 'ходов', 'ходов')}`,
  solution: 'Решение',
  solutionBy: (name: string) => `Решение: ${name}`,
  backAt: (time: string) => `Продолжим в ${time}`,
  timeLeft: 'Осталось',
  join: 'Отсканируйте код или наберите адрес',
  qr: (address: string) => `QR-код: ${address}`,
  code: 'Код комнаты',
  position: (step: number, count: number) => `Шаг ${step} из ${count}`,
};
