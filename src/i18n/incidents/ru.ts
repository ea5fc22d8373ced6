import type { IncidentMessages } from './messages.ts';

export const ru: IncidentMessages = {
  symptoms: 'Экран дежурного',
  alerts: 'Алерты',
  noAlerts: 'Активных алертов нет',
  producer: 'Журнал приложения-продюсера',
  log: 'Записи в логе лидера',
  consumer: 'Что обработал консьюмер',
  earlier: (duration) => `${duration} назад`,
  running: (brokers) => `Работают брокеры: ${brokers}`,
  folds: { fix: 'Нашли причину? Устраните её', 'post-mortem': 'Прочитать постмортем' },
};
