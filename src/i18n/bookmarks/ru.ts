export const ru = {
  logStart: 'начало лога',
  logEnd: 'конец лога',
  position: 'позиция',
  commit: 'коммит',
  lag: 'лаг',
  none: 'нет',
  notStarted: 'не запущен',
  progress: { processed: 'обработана', repeated: 'повторно', held: 'ждёт обработки', skipped: 'пропущена' },
  /** For a screen reader. */
  offsetsThatAre: (progress: string, offsets: string) => `Оффсеты с пометкой «${progress}»: ${offsets}.`,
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
  hoursAgo: (hours: number) => `−${hours} ч`,
};

/** What a group has made of one offset. */
export type Progress = keyof typeof ru.progress;
