import { type Damage, MOST_MOVES, type Refusal } from '@offset-zero/sim';
import { counted } from '../russian.ts';

const moves = (count: number): string => counted(count, 'ход', 'хода', 'ходов');

/** What a quiz says only after an answer, and so loads with its grading. */
export const ru = {
  runGives: 'Верный ответ',
  extra: 'Лишнее',
  missing: 'Пропущено',
  something: { extra: 'Отмечено лишнее', missing: 'Отмечено не всё' },
  answerAgain: 'Ответить ещё раз',
  showAnswer: 'Показать ответ',
  tryAnother: 'Другой вариант',
  fromTheRun: 'Нажмите на событие, чтобы перейти к нему',
  searching: 'Ищем другие аварии…',
  notSearched: 'Поиск не загрузился. Проверьте соединение и обновите страницу.',
  againstPar(made: number, par: number): string {
    if (made > par) return `У вас ${moves(made)}, а можно уложиться в ${moves(par)}.`;
    return made < par ? `${moves(made)}: короче, чем решение автора.` : `${moves(made)}: вы уложились в норму.`;
  },
  rewound: 'Прогон вернулся к началу задачи. Действие выполняется в показанный момент и отменяет более поздние.',
  damage: {
    lost: 'Из-за лишних ходов потеряны записи.',
    duplicated: 'Из-за лишних ходов в логе появились дубликаты.',
    reordered: 'Из-за лишних ходов нарушился порядок записей.',
    skipped: 'Из-за лишних ходов консьюмер пропустил записи.',
    'read-twice': 'Из-за лишних ходов записи прочитаны дважды.',
    unavailable: 'Из-за лишних ходов записи остались недоступны.',
    failed: 'Из-за лишних ходов отправка закончилась ошибкой.',
    'left-broken': 'Из-за лишних ходов брокер остался выключенным или без связи.',
    'out-of-sync': 'Из-за лишних ходов реплика осталась вне ISR.',
    uncommitted: 'Из-за лишних ходов группа осталась без коммитов и после перезапуска не найдёт своего места.',
  } satisfies Record<Damage, string>,
  refusal: {
    setting: 'В этой задаче такую настройку менять нельзя.',
    action: 'В этой задаче такое действие недоступно.',
    'too-early': 'Действовать можно только с того момента, с которого начинается задача.',
    'too-many-moves': `Можно сделать не больше ${MOST_MOVES} ходов.`,
    impossible: 'Такое сочетание настроек и действий Kafka не примет.',
  } satisfies Record<Refusal['code'], string>,
};
