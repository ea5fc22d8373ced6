import { MOST_MOVES } from '@offset-zero/sim';
import { formatNumber } from '../format.ts';
import { counted } from '../russian.ts';
import type { QuizMessages } from './messages.ts';
import { setup } from './ru-setup.ts';

const moves = (count: number): string => counted(count, 'ход', 'хода', 'ходов');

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
  runGives: 'Верный ответ',
  nothing: 'ничего из перечисленного',
  extra: 'Лишнее',
  missing: 'Пропущено',
  answerAgain: 'Ответить ещё раз',
  showAnswer: 'Показать ответ',
  tryAnother: 'Другой вариант',
  variant: (number, count) => `Вариант ${number} из ${count}`,
  why: 'Почему так',
  fromTheRun: 'Нажмите на событие, чтобы перейти к нему',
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
    return `Поиск по другим авариям (сбоев — до ${faults}) не находит ${harms.length > 1 ? 'ни ' : ''}${sought}`;
  },
  searching: 'Ищем другие аварии…',
  notSearched: 'Поиск не загрузился. Проверьте соединение и обновите страницу.',
  writesSucceed: 'Записи, о которых идёт речь, подтверждены',
  writesAcked: (acked, sent) => `${acked} из ${sent}`,
  condition: { met: 'выполнено', unmet: 'не выполнено', unchecked: 'ещё не проверено' },
  moves: (made, par) => `Ходов: ${made} · норма: ${par}`,
  yourMoves: 'Ваши ходы',
  noMoves: 'Пока ни одного. Ход — это изменённая настройка или действие.',
  check: 'Проверить',
  passed: 'Цель достигнута',
  notPassed: 'Цель пока не достигнута',
  againstPar(made, par) {
    if (made > par) return `У вас ${moves(made)}, а можно уложиться в ${moves(par)}.`;
    return made < par ? `${moves(made)}: короче, чем решение автора.` : `${moves(made)}: вы уложились в норму.`;
  },
  hint: (number, count) => `Подсказка ${number} из ${count}`,
  showSolution: 'Показать решение',
  solution: 'Решение автора',
  playSolution: 'Запустить это решение',
  refusal: {
    setting: 'В этой задаче такую настройку менять нельзя.',
    action: 'В этой задаче такое действие недоступно.',
    'too-early': 'Действовать можно только с того момента, с которого начинается задача.',
    'too-many-moves': `Можно сделать не больше ${MOST_MOVES} ходов.`,
    impossible: 'Такое сочетание настроек и действий Kafka не примет.',
  },
};
