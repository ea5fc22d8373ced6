import { counted } from '../russian.ts';
import type { ProgressMessages } from './messages.ts';

const ofQuizzes = (count: number): string => counted(count, 'задания', 'заданий', 'заданий');

export const ru: ProgressMessages = {
  solvedOf: (solved, total) => `Решено ${solved} из ${ofQuizzes(total)}`,
  states: {
    'first-try': 'с первой попытки',
    'with-help': 'с подсказкой',
    'after-mistake': 'после ошибки',
    missed: 'пока не решено',
    untried: 'не начато',
  },
  unreadable: (count) =>
    `Результаты ${ofQuizzes(count)} не удалось прочитать: они повреждены или записаны более новой версией курса. Из браузера они не удалены.`,
  review: 'На повторение',
  nothingToReview: 'Пока ничего. Сюда попадают задания, в которых вы ошиблись.',
  due: 'пора',
  dueIn: (duration) => `через ${duration}`,
  export: 'Сохранить в файл',
  import: 'Загрузить из файла',
  imported: (count) => `Загружены результаты ${ofQuizzes(count)}.`,
  unsaved: (count) => `Результаты ${ofQuizzes(count)} не удалось сохранить в браузере. Не удаляйте файл.`,
  refused: (file, cause) => `Файл «${file}» не загружен: ${cause}. Ваши результаты не изменились.`,
  problems: {
    'too-large': 'он больше 1 МБ',
    'not-progress': 'это не файл с результатами курса, или он обрезан',
    newer: 'он сохранён более новой версией курса',
  },
  damagedEntry: (quiz) => `в нём повреждён результат задания ${quiz}`,
};
