import type { Standing } from '@offset-zero/sim';

export const ru = {
  inLog: (count: number) => `В логе: ${count}`,
  segment: (baseOffset: number) => `Сегмент ${baseOffset}`,
  active: 'активный',
  closed: 'закрыт',
  deleted: 'удалён',
  lifetimes: {
    day: (day: number) => `День ${day}`,
    segment: 'сегмент',
    days: 'день',
    lived: 'в логе',
    within: 'в пределах retention.ms',
    overdue: 'сверх срока',
  },
  limits: {
    size: 'Размер лога',
    age: 'Возраст по метке времени',
    ageAtDeletion: 'Возраст при удалении',
    skipped: (count: number) => `Пропущено: ${count}`,
  },
  compaction: {
    write: 'Записать',
    delete: 'Удалить ключ',
    active: 'Активный сегмент',
    closed: 'Закрытые сегменты',
    standings: {
      latest: 'свежая',
      tombstone: 'tombstone',
      removable: 'лишняя',
      shielded: 'старая',
    } satisfies Record<Standing, string>,
    gap: 'удалена',
    left: (duration: string) => `ещё ${duration}`,
    due: 'истёк',
    table: 'Таблица по логу',
    copy: (consumer: string) => `Копия у ${consumer}`,
    stale: 'уже удалён',
    noKeys: 'пусто',
  },
};
