import { counted } from '../russian.ts';

const ofQuizzes = (count: number): string => counted(count, 'задания', 'заданий', 'заданий');

export const ru = {
  solvedOf: (solved: number, total: number) => `Решено ${solved} из ${ofQuizzes(total)}`,
  states: {
    'first-try': 'с первой попытки',
    'with-help': 'с подсказкой',
    'after-mistake': 'после ошибки',
    missed: 'пока не решено',
    untried: 'не начато',
  },
  unreadable: (count: number) =>
    `Результаты ${ofQuizzes(count)} не удалось прочитать: они повреждены или записаны более новой версией курса. Из браузера они не удалены.`,
  review: 'На повторение',
  nothingToReview: 'Пока ничего. Сюда попадают задания, в которых вы ошиблись.',
  due: 'пора',
  dueIn: (duration: string) => `через ${duration}`,
  export: 'Сохранить в файл',
  import: 'Загрузить из файла',
  imported: (count: number) => `Загружены результаты ${ofQuizzes(count)}.`,
  unsaved: (count: number) => `Результаты ${ofQuizzes(count)} не удалось сохранить в браузере. Не удаляйте файл.`,
  refused: (file: string, cause: string) => `Файл «${file}» не загружен: ${cause}. Ваши результаты не изменились.`,
  problems: {
    'too-large': 'он больше 1 МБ',
    'not-progress': 'это не файл с результатами курса, или он обрезан',
    newer: 'он сохранён более новой версией курса',
  },
  damagedEntry: (quiz: string) => `в нём повреждён результат задания ${quiz}`,
};
