export const ru = {
  routes: {
    newcomer: {
      title: 'Впервые вижу Kafka',
      summary: 'От первого события до сервиса, который не теряет заказы и не списывает деньги дважды.',
    },
    interview: {
      title: 'Собеседование через пять дней',
      summary: 'Каждый день несколько уроков, а потом вопросы по ним вслух.',
    },
    'on-call': {
      title: 'Выхожу на дежурство',
      summary: 'Для тех, кто знает основы: что ломается, как это выглядит и что делать. С учебными инцидентами.',
    },
  },
  stages: {
    basics: 'Основы',
    consumers: 'Консьюмеры',
    storage: 'Хранение и репликация',
    guarantees: 'Гарантии доставки',
    around: 'Вокруг брокеров',
    writes: 'Запись и реплики',
    failures: 'Отказы',
    maintenance: 'Обслуживание',
  },
  day: (number: number, stage: string) => `День ${number}. ${stage}`,
  about: (duration: string) => `около ${duration}`,
  left: (duration: string) => `ещё ${duration}`,
  doneOf: (done: number, total: number) => `Пройдено ${done} из ${total}`,
  steps: 'Все шаги',
  start: 'Начать',
  continue: 'Дальше',
  finished: 'Маршрут пройден',
  done: 'пройдено',
};
