import type { SendResult } from '@offset-zero/sim';

export const ru = {
  told: 'Продюсер',
  truth: 'На деле',
  results: {
    acked: 'записано',
    unconfirmed: 'отправил',
    pending: 'ждёт',
    failed: 'ошибка',
  } satisfies Record<SendResult, string>,
  lost: 'потеряна',
  duplicated: 'дубликат',
  reordered: 'не по порядку',
  copies: (count: number): string => `копий: ${count}`,
  broker: (id: number): string => `брокер ${id}`,
  leader: 'лидер',
  down: 'упал',
  stopped: 'выключен',
  waited: 'Сколько ждал продюсер',
  visible: (after: string): string => `видна консьюмерам через ${after}`,
};
