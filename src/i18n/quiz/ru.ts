import { formatNumber } from '../format.ts';
import type { QuizMessages } from './messages.ts';
import { setup } from './ru-setup.ts';

export const ru: QuizMessages = {
  setup,
  predict: 'Предскажите',
  challenge: 'Задача',
  given: 'Дано',
  steps: 'Сценарий',
  pictured: 'Этот момент — на схеме',
  instruction: {
    choice: 'Выберите один ответ',
    statements: 'Отметьте все верные утверждения',
    set: 'Отметьте всё подходящее или ничего',
    number: 'Введите число',
    order: 'Нажимайте по порядку, начиная с первого',
    events: 'Нажимайте по порядку, начиная с самого раннего',
  },
  yourNumber: 'Ваш ответ',
  units: { ms: 'мс', s: 'с', min: 'мин', h: 'ч', d: 'дн.', B: 'Б', KiB: 'КиБ', MiB: 'МиБ' },
  within: (amount, unit) => `с точностью ±${formatNumber('ru', amount)}\u00a0${unit}`.trim(),
  place: (place) => `место ${place}`,
  startOver: 'Сбросить порядок',
  pickOne: 'Сначала выберите ответ.',
  placeAll: 'Сначала расставьте все пункты.',
  submit: 'Ответить и запустить',
  right: 'Верно',
  wrong: 'Вышло иначе',
  nothing: 'ничего из перечисленного',
  variant: (number, count) => `Вариант ${number} из ${count}`,
  why: 'Почему так',
  solved: { 'first-try': 'Решено с первой попытки', 'with-help': 'Решено с подсказкой', 'after-mistake': 'Решено' },
  trouble: {
    unsaved: 'Браузер не дал сохранить результат: он останется только до закрытия страницы.',
    damaged:
      'Прежний результат этого задания не удалось прочитать. Он остаётся в браузере, а счёт попыток начат заново.',
    newer:
      'Результат этого задания сохранён более новой версией курса. Он останется как есть, а новые ответы не сохранятся.',
  },
  needsScripts: 'Чтобы ответить, включите JavaScript: ответ проверяет симуляция в вашем браузере.',
  goal: 'Цель к концу прогона',
  allWritesSucceed: 'Все отправленные записи подтверждены',
  survives: ({ faults, harms }) => {
    const names = { loss: 'потерь', duplicate: 'дубликатов', reorder: 'перестановок', outage: 'отказа в приёме' };
    const sought = harms.map((harm) => names[harm]).join(', ни ');
    return `Поиск других аварий (из ${faults > 1 ? 'одного-двух сбоев' : 'одного сбоя'}) не находит ${harms.length > 1 ? 'ни ' : ''}${sought}`;
  },
  writesSucceed: 'Записи, о которых идёт речь, подтверждены',
  writesAcked: (acked, sent) => `${acked} из ${sent}`,
  condition: { met: 'выполнено', unmet: 'не выполнено', unchecked: 'ещё не проверено' },
  moves: (made, par) => `Ходов: ${made} · норма: ${par}`,
  yourMoves: 'Ваши ходы',
  noMoves: 'Пока ни одного. Ход — это изменённая настройка или действие.',
  check: 'Проверить',
  passed: 'Цель достигнута',
  notPassed: 'Цель пока не достигнута',
  hint: (number, count) => `Подсказка ${number} из ${count}`,
  showSolution: 'Показать решение',
  solution: 'Решение автора',
  playSolution: 'Запустить это решение',
};
