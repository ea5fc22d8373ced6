import type { RetentionMessages } from './messages.ts';

export const ru: RetentionMessages = {
  timeline: {
    question: (day) => `Отметьте записи, которые доживут до дня ${day}`,
    check: 'Проверить',
    verdict: (isRight, day, survivors) =>
      `${isRight ? 'Верно.' : 'Вышло иначе.'} В день ${day} в логе лежат ${survivors}.`,
    day: (day) => `День ${day}`,
    nextDay: '+1 день',
    axis: 'день',
    within: 'моложе retention.ms',
    overdue: 'старше, но ещё в логе',
    segment: (baseOffset) => `Сегмент ${baseOffset}`,
    active: 'активный',
    empty: 'пуст',
    expires: (day) => `истекает в день ${day}`,
    deleted: (day) => `удалён в день ${day}`,
    fresh: 'новая',
  },
  compaction: {
    write: 'Записать',
    delete: 'Удалить ключ',
    wait: 'Подождать',
    quiet: 'Время прошло, но очистка не запускалась: новых данных в закрытых сегментах для неё не набралось.',
    active: 'активный, очистке недоступен',
    closed: 'закрыт',
    standings: { latest: 'актуальна', tombstone: 'tombstone', removable: 'к удалению', shielded: 'устарела' },
    gap: 'пропуск',
    left: (duration) => `ещё ${duration}`,
    due: 'срок вышел',
    table: 'Что получит консьюмер, прочитав лог с начала',
    noKeys: 'ни одного ключа',
  },
};
