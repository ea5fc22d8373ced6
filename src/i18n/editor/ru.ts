import { counted } from '../russian.ts';

export const ru = {
  label: 'Опыт в формате YAML',
  hint: 'Комментарии и незаконченный текст хранятся в этом браузере. В ссылку комментарии не попадают, в файл — попадают.',
  apply: 'Применить',
  discard: 'Отменить правки',
  /** Undoes `discard`. */
  bringBack: 'Вернуть правки',
  states: { same: 'Текст совпадает с опытом.', ready: 'Ошибок нет, можно применить.', applied: 'Применено.' },
  mistakes: (count: number) => `${counted(count, 'ошибка', 'ошибки', 'ошибок')}.`,
  place: (line: number, column: number) => `Строка ${line}, столбец ${column}`,
  more: (count: number) => `И ещё ${count}.`,
  /** The experiment was changed by other means while the text was unfinished. */
  overtaken:
    'Это ваш незаконченный текст, а опыт с тех пор изменился. Примените текст или отмените правки, чтобы увидеть нынешний опыт.',
  /** The text is one of the kinds that are imported. */
  notAnExperiment: 'Это настройки или вывод команды Kafka, а не опыт. Загрузите их кнопкой «Свой кластер».',
  /** Why unfinished text will not outlive the page. */
  notKept: {
    secret: 'Похоже, в тексте есть пароль, поэтому браузер его не запомнит.',
    storage: 'Браузер не может запомнить этот текст. Прежде чем закрыть страницу, сохраните его в файл.',
  },
  file: {
    open: 'Открыть файл',
    save: 'Сохранить в файл',
    saveUnfinished: 'Сохранить незаконченный текст',
    saved: (name: string) => `Файл ${name} отправлен в загрузки.`,
    refused: (name: string) => `Не удалось открыть ${name}`,
    unreadable: 'Файл не читается.',
    inEditor: 'Текст файла уже в редакторе: его можно исправить там.',
  },
};
