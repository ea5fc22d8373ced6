import type { IsrMessages } from './messages.ts';

export const ru: IsrMessages = {
  inside: 'в ISR',
  outside: 'вне ISR',
  caughtUp: 'не отстаёт',
  read: (consumer, count) => `консьюмер ${consumer} прочёл: ${count}`,
  timer: (lag, limit) => `${lag} при лимите ${limit}`,
  latency: 'Задержка записи',
  waiting: 'ждёт ответа',
  sentAt: 'время отправки и ISR',
  plotSummary: (count, longest, latest) =>
    `Задержка записи. Отправок: ${count}, самая долгая — ${longest}, последняя — ${latest}.`,
  noWrites: 'Записей пока не было.',
  noEvents: 'Сбоев пока не было.',
};
