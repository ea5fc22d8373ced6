function length(minutes: number): string {
  if (minutes < 120) return `${minutes}\u00a0мин`;
  return `${Math.floor(minutes / 60)}\u00a0ч${minutes % 60 > 0 ? ` ${minutes % 60}\u00a0мин` : ''}`;
}

export const ru = {
  pageTitle: 'Материалы для печати',
  sheets: { handout: 'Раздатка', 'take-home': 'Конспект', answers: 'Лист ответов', notes: 'Заметки ведущего' },
  print: 'Печать',
  plan: 'План',
  sheet: 'Материал',
  language: 'Язык',
  guide: 'Памятка ведущему',
  needsScripts: 'Включите JavaScript: материалы собирает и ответы вычисляет ваш браузер.',
  choosePlan: 'Выберите план или загрузите свои файлы.',
  planMissing: 'Этот план не удалось получить. Выберите план из списка или загрузите файлы.',
  length,
  agenda: 'Программа',
  kinds: {
    slide: 'Слайд',
    run: 'Эксперимент',
    compare: 'Сравнение',
    question: 'Вопрос',
    challenge: 'Задача',
  },
  optional: 'необязательный',
  cuts: (minutes: number) => `Необязательные шаги занимают вместе ${length(minutes)}.`,
  tryIt: 'Попробуйте сами',
  myAnswer: 'Мой прогноз',
  afterDiscussion: 'После спора',
  whatHappened: 'На деле',
  inOrder: 'Запишите буквы по порядку',
  settingsAndMoves: 'Что можно менять (выделено текущее)',
  moves: 'Что можно делать',
  mySolution: 'Моё решение',
  takeHome: 'Что запомнить',
  givenAtEnd: 'Раздаётся в конце занятия: здесь есть ответы на его вопросы и задачи.',
  nothingToTake: 'В этом плане нет слайдов и выводов.',
  computed: 'Все ответы получены прогоном экспериментов. Номера те же, что в раздатке.',
  nothingAsked: 'В этом плане нет вопросов и экспериментов.',
  wrongAnswers: 'Разбор ошибок',
  hints: 'Подсказки',
};
