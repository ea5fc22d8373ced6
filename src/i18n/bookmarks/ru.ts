import type { BookmarkMessages } from './messages.ts';

export const ru: BookmarkMessages = {
  logStart: 'начало лога',
  logEnd: 'конец лога',
  position: 'позиция',
  commit: 'коммит',
  lag: 'лаг',
  none: 'нет',
  notStarted: 'не запущен',
  progress: { processed: 'обработана', repeated: 'повторно', held: 'ждёт обработки', skipped: 'пропущена' },
  offsetsThatAre: (progress, offsets) => `Оффсеты с пометкой «${progress}»: ${offsets}.`,
  group: 'Группа',
  tools: {
    read: 'Прочитать одну',
    take: 'Получить две',
    process: 'Обработать',
    commit: 'Закоммитить',
    crash: 'Уронить',
    send: 'Отправить запись',
    seek: 'Перейти к оффсету',
    time: 'Перейти ко времени',
  },
  hoursAgo: (hours) => `−${hours} ч`,
};
