export const ru = {
  position: 'позиция',
  commit: 'коммит',
  keptIn: { position: 'в памяти', commit: 'в Kafka' },
  logStart: 'начало лога',
  lag: 'лаг',
  crashed: 'упал',
  /** By the consumer's status. */
  noPosition: {
    outside: 'ещё не запущен',
    member: 'позиции пока нет',
    closed: 'остановлен, позиции нет',
    crashed: 'позиция пропала',
  },
  noCommit: 'коммита нет',
  progress: { processed: 'обработано', repeated: 'повторы', held: 'ждут обработки', skipped: 'пропущено' },
  /** For a screen reader. */
  ofOffset: (offset: number, progress: string) => `Оффсет ${offset}, пометка «${progress}».`,
  tools: {
    read: 'Прочитать одну',
    take: 'Получить две',
    process: 'Обработать',
    commit: 'Закоммитить',
    crash: 'Уронить',
    seek: 'Перейти к оффсету',
    time: 'Перейти ко времени',
  },
  hoursAgo: (hours: number) => `−${hours} ч`,
};

/** What a group has made of one offset. */
export type Progress = keyof typeof ru.progress;
