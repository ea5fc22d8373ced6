export const ru = {
  record: (offset: number) => `Запись с оффсетом ${offset}`,
  /** The three things that a batch's bytes are spent on. */
  shares: { header: 'заголовок батча', framing: 'служебные поля', data: 'ваши данные' },
  key: 'Ключ',
  value: 'Значение',
  timestamp: 'Метка времени',
  headers: 'Заголовки',
  onDisk: 'В файле лога',
};
