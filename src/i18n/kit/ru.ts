import type { DownCause, Fate, SendResult } from '@offset-zero/sim';

export type BrokerState =
  | DownCause
  | 'starting'
  | 'stopping'
  | 'isolated'
  | 'cut'
  | 'slow'
  | 'leader'
  | 'follower'
  | 'waiting'
  | 'adding'
  | 'removing';

export type GroupFate = 'read' | 'read-twice' | 'skipped' | 'unread';

export const ru = {
  play: 'Пуск',
  pause: 'Пауза',
  stepBack: 'Шаг назад',
  stepForward: 'Шаг вперёд',
  reset: 'Начать заново',
  undo: 'Отменить последнее действие',
  moment: 'Момент эксперимента',
  speed: (factor: string) => `Скорость: ${factor}`,

  ledger: 'Судьба записей',
  ledgerColumns: ['запись', 'ответ продюсеру', 'на деле'] satisfies [record: string, result: string, fate: string],
  results: { acked: 'успех', failed: 'ошибка', pending: 'ждёт', unconfirmed: 'без ответа' } satisfies Record<
    SendResult,
    string
  >,
  fates: {
    sent: 'отправлена',
    acknowledged: 'ждёт репликации',
    failed: 'не подтверждена',
    committed: 'можно читать',
    read: 'прочитана',
    'read-twice': 'прочитана снова',
    aborted: 'отменена',
    open: 'в открытой транзакции',
    withheld: 'скрыта от read_committed',
    abandoned: 'продюсер упал',
    skipped: 'пропущена',
    duplicated: 'задвоена',
    reordered: 'не по порядку',
    expired: 'удалена',
    compacted: 'вытеснена',
    unavailable: 'недоступна',
    lost: 'потеряна',
  } satisfies Record<Fate, string>,
  byGroups: (fate: GroupFate, groups: readonly string[]) =>
    `${{ read: 'прочитана', 'read-twice': 'прочитана снова', skipped: 'пропущена', unread: 'не прочитана' }[fate]} ${groups.length === 1 ? 'группой' : 'группами'} ${groups.join(', ')}`,
  failedButWritten: 'всё же в логе',

  /** About six letters fit. */
  marks: { open: 'ждёт', aborted: 'отмена', lost: 'потеря', duplicate: 'дубль' },
  lostCount: (count: number) => `потеряно: ${count}`,
  told: {
    acked: 'подтверждено',
    failed: 'ошибка',
    pending: 'ждёт ответа',
    unconfirmed: 'ответа не ждёт',
  } satisfies Record<SendResult, string>,
  readCount: (count: number) => `прочитано: ${count}`,
  held: 'ещё не обработано',
  watermark: 'high watermark',
  producer: 'Продюсер',
  consumer: 'Консьюмер',
  inGroup: (group: string) => `группа ${group}`,
  consumerStatus: { closed: 'закрыт', crashed: 'упал' },
  position: (consumers: string) => `Следующий оффсет для ${consumers}`,
  broker: (id: number) => `Брокер ${id}`,
  /** About eleven letters fit. */
  brokerStates: {
    leader: 'лидер',
    follower: 'фолловер',
    adding: 'новая копия',
    removing: 'уходит',
    waiting: 'ждёт лидера',
    cut: 'обрыв',
    slow: 'задержка',
    isolated: 'изолирован',
    starting: 'стартует',
    stopping: 'завершается',
    stop: 'остановлен',
    kill: 'убит',
    'power-off': 'обесточен',
    wipe: 'диск стёрт',
    'fatal-error': 'упал с ошибкой',
    'registration-timeout': 'не стартовал',
  } satisfies Record<BrokerState, string>,
  noLeader: 'нет лидера',
  epoch: (epoch: number) => `эпоха ${epoch}`,
  isrSize: (size: number, minimum: number) => `ISR: ${size} ${size < minimum ? '<' : '·'} min ISR ${minimum}`,
  replicaSummary: ({
    isInIsr,
    values,
    watermark,
  }: {
    isInIsr: boolean | null;
    values: string[];
    watermark: number | null;
  }) =>
    [
      isInIsr === null ? '' : isInIsr ? 'В ISR.' : 'Вне ISR.',
      values.length > 0 ? `Лог: ${values.join(', ')}.` : 'Лог пуст.',
      watermark === null ? '' : `High watermark: ${watermark}.`,
    ].join(' '),
  unflushedLegend: 'пока только в page cache',
  health: { underReplicated: 'с неполным ISR', underMinIsr: 'ниже min ISR', offline: 'без лидера' },

  key: 'Ключ',
  value: 'Значение',
  openRun: 'Открыть в песочнице',
  /** For a question that has no answer yet. */
  openSetup: 'Условие в песочнице',
  copyLink: 'Скопировать ссылку',
  notLoaded: 'Не удалось загрузить. Обновите страницу.',
  verified: (version: string) => `Сверено с Apache Kafka ${version}`,
  originalVerified: (version: string) => `Исходный вариант сверен с Kafka ${version}`,
};
