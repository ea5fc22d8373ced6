import type { SiteMessages } from './messages.ts';

export const ru: SiteMessages = {
  tagline: 'Курс по Apache Kafka, в котором всё можно запустить и сломать',
  home: 'Offset Zero: на главную',
  parts: { log: 'Часть I. Лог', replication: 'Часть II. Репликация', reference: 'Справочник' },
  chapter: (number) => `Глава ${number}`,
  contents: 'Оглавление',
  onThisPage: 'На этой странице',
  previous: 'Назад',
  next: 'Дальше',
  readInThisLanguage: 'Читать по-русски',
  darkTheme: 'Тёмная тема',
  newTerms: 'Новые термины',
  trap: 'Ловушка',
  summary: 'Что запомнить',
  realKafka: 'Настоящая Kafka',
  copy: 'Скопировать код',
  copied: 'Скопировано',
  terminal: 'Терминал',
  notFound: 'Страница не найдена',
  notFoundHelp: 'Возможно, в адресе опечатка или страница переехала. Все главы есть на главной.',
  trademark: 'Apache Kafka — товарный знак Apache Software Foundation. Курс не связан с фондом.',
};
