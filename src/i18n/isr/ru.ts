/** Durations arrive formatted. */
export const ru = {
  inside: 'в ISR',
  outside: 'вне ISR',
  caughtUp: 'не отстаёт',
  read: (consumer: string, count: number) => `консьюмер ${consumer} прочёл: ${count}`,
  timer: (lag: string, limit: string) => `${lag} при лимите ${limit}`,
  latency: 'Задержка записи',
  waiting: 'ждёт ответа',
  sentAt: 'время отправки и ISR',
  plotSummary: (count: number, longest: string, latest: string) =>
    `Задержка записи. Отправок: ${count}, самая долгая — ${longest}, последняя — ${latest}.`,
  noWrites: 'Записей пока не было.',
  noEvents: 'Сбоев пока не было.',
};
