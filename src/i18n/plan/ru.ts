import type { FileKind, PlanLimit, QuizRule, Reference } from '@offset-zero/sim';
import { formatNumber } from '../format.ts';
import { counted } from '../russian.ts';
import type { CauseTexts } from './causes.ts';

const NO_SUCH: Record<Reference, string> = {
  experiment: 'Нет эксперимента',
  scene: 'Нет сцены',
  picture: 'Нет картинки',
  quiz: 'Нет задания',
  block: 'Нет блока',
  mark: 'В эксперименте нет метки',
  stop: 'В stops нет остановки',
  option: 'В prediction нет варианта ответа',
  value: 'В values нет значения',
  choice: 'Здесь нельзя указать',
  variant: 'В эксперименте нет варианта',
  param: 'В эксперименте нет параметра',
};

const given = (values: readonly string[] = []): string =>
  values.length > 0 ? ` В прогоне: ${values.join('; ')}.` : '';
const perhaps = (nearest: string | undefined): string => (nearest === undefined ? '' : ` Может быть, «${nearest}»?`);

const COUNTED: Record<PlanLimit, string> = {
  files: 'файлов',
  fileCharacters: 'знаков в файле',
  steps: 'шагов',
  stepMinutes: 'минут на шаг',
  titleCharacters: 'знаков в заголовке',
  points: 'пунктов на слайде',
  lineCharacters: 'знаков в строке слайда',
  codeLines: 'строк кода',
  codeLineCharacters: 'знаков в строке кода',
  noteCharacters: 'знаков в абзаце',
  stops: 'остановок в эксперименте',
  pollOptions: 'вариантов в опросе',
  timelineEvents: 'событий в хронологии',
  timeCharacters: 'знаков во времени события',
  pictureBytes: 'байтов в картинке',
  allPictureBytes: 'байтов во всех картинках плана',
  runEvents: 'событий в одном прогоне',
  resolvedCharacters: 'знаков в плане вместе с экспериментами и заданиями',
};

const RULES: Record<QuizRule, (items: readonly string[]) => string> = {
  'many-variants': ([most]) => `Вариантов у задания может быть не больше ${most}.`,
  'own-actions': () => 'В эксперименте для задачи не должно быть actions: действия выбирает участник.',
  aim: () => 'Ничего не потерять можно, ничего не записав, поэтому такой цели нужен aim: protect.',
  'no-number': () => 'Запрос не даёт числа.',
  'not-whole': ([answer]) => `Ответ ${answer} не целый. Задайте допуск в поле within.`,
  'no-option': (items) => `Прогону не соответствует ни один вариант ответа.${given(items)}`,
  'several-options': (items) => `Прогону соответствует сразу несколько вариантов ответа: ${items.join(', ')}.`,
  'no-event': ([event]) => `Событие «${event}» в прогоне не происходит.`,
  'item-twice': (items) => `В ответе есть повтор: ${items.join(', ')}.`,
  mappings: () => 'Запрос даёт целые объекты. Допишите к нему поле, например .value.',
  'not-offered': ([item]) => `Прогон даёт «${item}», а в списке from этого нет.`,
  'item-count': ([least, most, count]) => `Пунктов должно быть от ${least} до ${most}, а их ${count}.`,
};

const FILE_KINDS: Record<FileKind | 'cluster', string> = {
  experiment: 'эксперимент',
  scene: 'сцена',
  quiz: 'задание',
  wording: 'текст задания',
  plan: 'план',
  block: 'файл блоков',
  accepted: 'список принятых находок',
  cluster: 'конфигурация кластера',
};

const causes: CauseTexts = {
  'no-plan': () => 'Среди этих файлов нет плана. План — это файл .yaml с полем sections.',
  'no-library': () => 'Не удалось загрузить эксперименты и задания курса. Проверьте связь и выберите файлы снова.',
  'several-plans': ({ files }) => `Выбрано несколько планов: ${files.join(', ')}. Оставьте один.`,
  'not-resolved': () => 'План повреждён или создан другой версией курса.',
  unreadable: () => 'Файл не читается. Выберите его снова.',
  encoding: ({ encoding }) => `Эта строка не в кодировке ${encoding}. Сохраните файл в UTF-8.`,
  'other-format': ({ found }) => `Формат ${found} не поддерживается: эта версия читает формат 1.`,
  'no-language': () => 'Плану нужен заголовок title в разделе ko, ru или в обоих.',
  'no-wording': ({ name }) => `У задания нет текста: не хватает файла ${name}.`,
  'unknown-reference'({ kind, name, nearest }) {
    const advice = ['experiment', 'scene', 'quiz', 'picture'].includes(kind)
      ? ' Свои файлы выбирайте вместе с планом.'
      : '';
    return `${NO_SUCH[kind]} «${name}».${perhaps(nearest)}${advice}`;
  },
  'other-kind': ({ quiz, kind }) => `Для задания «${quiz}» нужен kind: ${kind}.`,
  'other-file': ({ found, wanted }) => `Это ${FILE_KINDS[found]}, а не ${FILE_KINDS[wanted]}.`,
  'picture-outside': ({ name }) => `Картинка «${name}» лежит вне папки плана. Скопируйте её туда и укажите имя файла.`,
  'picture-type': ({ name }) => `«${name}» — не PNG, JPEG, WebP или GIF. Сохраните картинку в PNG.`,
  'options-differ': ({ ko, ru }) => `Вариантов в опросе должно быть поровну, а их ${ko} в ko и ${ru} в ru.`,
  'two-variants': () => 'Для сравнения нужны два или три варианта, например [default, safe].',
  'no-such-variant': ({ variants }) =>
    `У задания нет такого варианта. ${variants.length > 0 ? `Есть: ${variants.join('; ')}.` : 'Уберите params.'}`,
  'no-moment': ({ found }) => `В этом прогоне нет момента ${found}.`,
  'stops-out-of-order': ({ name }) => `Остановка «${name}» должна быть позже предыдущей.`,
  'bad-query': ({ query, part, nearest }) =>
    `Запрос ${query} обращается к «${part}», а в прогоне этого нет.${perhaps(nearest)}`,
  'no-value': ({ query }) => `Запрос ${query} не даёт ничего, что можно вставить в текст.`,
  'bad-markup': () => 'Не закрыты или не к месту {, ` или **. Чтобы напечатать такой знак, поставьте перед ним \\.',
  'minutes-differ': ({ stated, sum }) => `Шаги занимают ${sum} мин, а в плане указано ${stated}.`,
  'quiz-rule': ({ rule, items }) => RULES[rule](items),
  'too-few': ({ least }) => `Пунктов здесь должно быть не меньше ${least}.`,
  'too-many': ({ most }) => `Пунктов здесь может быть не больше ${most}.`,
  'solution-fails': ({ broken }) => `Решение из поля solution не достигает цели.${given(broken)}`,
  'language-missing': ({ language }) => `В плане есть язык ${language}, а у этой части текста на нём нет.`,
  'past-limit': ({ limit, most }) =>
    `Превышен лимит: ${COUNTED[limit]} может быть не больше ${formatNumber('ru', most)}.`,
  unworded: ({ detail }) => `Недопустимое значение (${detail}).`,
};

export const ru = {
  causes,
  line: (line: number) => `строка ${line}`,
  chooseFiles: 'Выбрать файлы плана',
  filesHelp: 'Выберите или перетащите сюда YAML-файл плана вместе со своими экспериментами, заданиями и картинками.',
  reading: 'Проверяем план и прогоняем эксперименты…',
  held: (names: readonly string[]) => `Файлы: ${names.join(', ')}`,
  forget: 'Очистить список',
  loaded: (title: string, steps: number) => `План «${title}» загружен: ${counted(steps, 'шаг', 'шага', 'шагов')}.`,
  leftOut: (file: string) => `В плане ${file} ошибка, поэтому его нет в списке. Исправьте и сохраните файл.`,
  keptAsItWas: (file: string) => `В правке плана ${file} ошибка. В списке осталась его прежняя версия.`,
  refused: 'План не загружен. Исправьте файл и выберите его снова: остальные выбирать заново не нужно.',
};
