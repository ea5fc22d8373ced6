import { counted, plural } from '../russian.ts';

export const ru = {
  label: 'Эксперимент в формате YAML',
  hint: 'Комментарии и незаконченный текст хранятся в этом браузере вместе со своей веткой. В ссылку комментарии не попадают, в файл — попадают.',
  apply: 'Применить',
  discard: 'Отменить правки',
  /** Undoes `discard`. */
  bringBack: 'Вернуть правки',
  states: { same: 'Текст совпадает с экспериментом.', ready: 'Ошибок нет, можно применить.', applied: 'Применено.' },
  mistakes: (count: number) => `${counted(count, 'ошибка', 'ошибки', 'ошибок')}.`,
  place: (line: number, column: number) => `Строка ${line}, столбец ${column}`,
  more: (count: number) => `И ещё ${count}.`,
  /** The experiment was changed by other means while the text was unfinished. */
  overtaken:
    'Это ваш незаконченный текст, а эксперимент с тех пор изменился. Примените текст или отмените правки, чтобы увидеть нынешний эксперимент.',
  /** The text is one of the kinds that are imported. */
  notAnExperiment: 'Это настройки или вывод команды Kafka, а не эксперимент. Загрузите их кнопкой «Свой кластер».',
  secret: 'Похоже, в тексте есть пароль, поэтому браузер его не запомнит.',
  lostVariants: (names: readonly string[]) =>
    `Из variants убрано: ${names.join(', ')}. Того, что менялось через эти параметры, в эксперименте больше нет.`,
  claims: {
    count: (count: number) =>
      `В expect не ${plural(count, 'выполняется', 'выполняются', 'выполняются')} ${counted(count, 'условие', 'условия', 'условий')}: offset-zero run завершится с ошибкой.`,
    broken: (query: string, wanted: string, found: string) => `${query}: ожидается ${wanted}, а прогон даёт ${found}.`,
    unknown: (part: string, nearest: string | undefined) =>
      `В результате прогона нет «${part}».${nearest === undefined ? '' : ` Может быть, «${nearest}»?`}`,
    bounds: {
      is: (value: string) => value,
      not: (value: string) => `что угодно, кроме ${value}`,
      min: (value: string) => `не меньше ${value}`,
      max: (value: string) => `не больше ${value}`,
    },
  },
  file: {
    open: 'Открыть файл',
    save: 'Сохранить в файл',
    saveApplied: 'Сохранить без последних правок',
    withEdits: 'В нём текст с вкладки YAML вместе с правками, которые ещё не применены.',
    saved: (name: string) => `Файл ${name} отправлен в загрузки.`,
    refused: (name: string) => `Не удалось открыть ${name}`,
    unreadable: 'Файл не читается.',
    mend: 'Исправить в редакторе',
  },
};
