/** What a challenge says only once it has been started, and so loads with its desk. */
export const ru = {
  keyMoments: 'Главные моменты прогона',
  fromTheStart: 'Настройки здесь выбирают заранее: они действуют с самого начала прогона.',
  moves: (made: number, par: number) => `Ходов: ${made} · норма: ${par}`,
  yourMoves: 'Ваши ходы',
  noMoves: 'Пока ни одного. Ход — это изменённая настройка или действие.',
  check: 'Проверить',
  passed: 'Цель достигнута',
  notPassed: 'Цель пока не достигнута',
  hint: (number: number, count: number) => `Подсказка ${number} из ${count}`,
  showSolution: 'Показать решение',
  solution: 'Решение автора',
  playSolution: 'Запустить это решение',
};
