export const ru = {
  writes: 'пишет',
  reads: 'читает',
  off: 'выключен',
  kafkaOff: 'выключена',
  accepted: (count: number): string => `принято: ${count}`,
  pending: 'ждёт ответа',
  failed: 'ошибка',
  unread: (count: number): string => `не прочитано: ${count}`,
  caughtUp: 'всё прочитано',
};
