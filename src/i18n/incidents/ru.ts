export const ru = {
  symptoms: 'Экран дежурного',
  alerts: 'Алерты',
  noAlerts: 'Активных алертов нет',
  producer: 'Журнал приложения-продюсера',
  log: 'Записи в логе лидера',
  consumer: 'Что обработал консьюмер',
  /** Above a listing taken before the others. */
  earlier: (duration: string) => `${duration} назад`,
  running: (brokers: string) => `Работают брокеры: ${brokers}`,
  folds: { fix: 'Нашли причину? Устраните её', 'post-mortem': 'Прочитать постмортем' },
};
