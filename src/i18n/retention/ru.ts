import type { Standing } from '@offset-zero/sim';

export const ru = {
  timeline: {
    question: (day: number) => `Отметьте записи, которые доживут до дня ${day}`,
    check: 'Проверить',
    verdict: (isRight: boolean, day: number, survivors: string) =>
      `${isRight ? 'Верно.' : 'Вышло иначе.'} В день ${day} в логе лежат ${survivors}.`,
    day: (day: number) => `День ${day}`,
    nextDay: '+1 день',
    axis: 'день',
    within: 'моложе retention.ms',
    overdue: 'старше, но ещё в логе',
    segment: (baseOffset: number) => `Сегмент ${baseOffset}`,
    active: 'активный',
    empty: 'пуст',
    expires: (day: number) => `истекает в день ${day}`,
    deleted: (day: number) => `удалён в день ${day}`,
    fresh: 'новая',
  },
  compaction: {
    write: 'Записать',
    delete: 'Удалить ключ',
    wait: 'Подождать',
    quiet: 'Время прошло, но очистка не запускалась: новых данных в закрытых сегментах для неё не набралось.',
    active: 'активный, очистке недоступен',
    closed: 'закрыт',
    standings: {
      latest: 'актуальна',
      tombstone: 'tombstone',
      removable: 'к удалению',
      shielded: 'устарела',
    } satisfies Record<Standing, string>,
    gap: 'пропуск',
    left: (duration: string) => `ещё ${duration}`,
    due: 'срок вышел',
    table: 'Что получит консьюмер, прочитав лог с начала',
    noKeys: 'ни одного ключа',
  },
};
