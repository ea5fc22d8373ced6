import type { SearchScope, Task, Unit } from '@offset-zero/sim';
import { formatDuration, formatNumber } from '../format.ts';
import { strip } from './ru-strip.ts';

export const ru = {
  strip,
  predict: 'Предскажите',
  challenge: 'Задача',
  given: 'Дано',
  steps: 'Сценарий',
  coming: 'Дальше',
  past: 'До этого',
  at: (ms: number) => `${formatDuration('ru', ms)} от начала`,
  inWords: 'Условие словами',
  rack: (name: string) => `стойка ${name}`,
  group: (name: string) => `группа ${name}:`,
  events: 'События и судьба записей',
  watch: 'Посмотреть прогон',
  pictured: 'Этот момент — на схеме',
  instruction: {
    choice: 'Выберите один ответ',
    statements: 'Отметьте все верные утверждения',
    set: 'Отметьте всё подходящее или ничего',
    number: 'Введите число',
    order: 'Нажимайте по порядку, начиная с первого',
    events: 'Нажимайте по порядку, начиная с самого раннего',
  } satisfies Record<Exclude<Task['kind'], 'challenge'>, string>,
  yourNumber: 'Ваш ответ',
  units: { ms: 'мс', s: 'с', min: 'мин', h: 'ч', d: 'дн.', B: 'Б', KiB: 'КиБ', MiB: 'МиБ' } satisfies Record<
    Unit,
    string
  >,
  within: (amount: number, unit: string) => `с точностью ±${formatNumber('ru', amount)}\u00a0${unit}`.trim(),
  place: (place: number) => `место ${place}`,
  startOver: 'Сбросить порядок',
  pickOne: 'Сначала выберите ответ.',
  placeAll: 'Сначала расставьте все пункты.',
  submit: 'Ответить',
  right: 'Верно',
  wrong: 'Вышло иначе',
  nothing: 'ничего из перечисленного',
  variant: (number: number, count: number) => `Вариант ${number} из ${count}`,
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
  start: 'Приступить',
  goal: 'Цель к концу прогона',
  allWritesSucceed: 'Все отправленные записи подтверждены',
  survives: ({ faults, harms }: SearchScope): string => {
    const names = { loss: 'потерь', duplicate: 'дубликатов', reorder: 'перестановок', outage: 'отказа в приёме' };
    const sought = harms.map((harm) => names[harm]).join(', ни ');
    return `Поиск других аварий (из ${faults > 1 ? 'одного-двух сбоев' : 'одного сбоя'}) не находит ${harms.length > 1 ? 'ни ' : ''}${sought}`;
  },
  noHarm: 'Лишние ходы, если они были, ничего не сломали',
  writesSucceed: 'Записи, о которых идёт речь, подтверждены',
  writesAcked: (acked: number, sent: number) => `${acked} из ${sent}`,
  condition: { met: 'выполнено', unmet: 'не выполнено', unchecked: 'ещё не проверено' },
};
