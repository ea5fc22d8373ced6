import {
  type Cause,
  type Conflict,
  EXPERIMENT_FORMAT,
  LIMITS,
  LINK_LIMITS,
  type LinkProblem,
  type NameKind,
  NEVER,
  type Problem,
  type SettingLevel,
  type SettingRule,
  type Shape,
  type TextEncoding,
} from '@offset-zero/sim';
import { formatBytes, formatDuration, formatList, formatNumber } from '../format.ts';
import { counted } from '../russian.ts';
import { type SyntaxSlip, syntaxSlip } from './syntax.ts';

const SLIPS: Record<SyntaxSlip, string> = {
  indent: 'Сбился отступ: элементы одного уровня должны начинаться в одной колонке.',
  tab: 'В отступе стоит табуляция, а YAML допускает только пробелы.',
  unclosed: 'Здесь или выше не закрыта скобка или кавычка либо пропущена запятая.',
  colon: 'Нужна строка вида «имя: значение». Проверьте отступ, двоеточие и пробел после него.',
  quote: 'Значение начинается со служебного знака YAML. Возьмите его в кавычки.',
  escape: 'После «\\» в двойных кавычках стоит недопустимый знак. Удвойте «\\» или используйте одинарные кавычки.',
  alias: 'Ссылку «*» не удалось раскрыть: якоря «&» нет выше, он ссылается на себя или повторён слишком много раз.',
  documents: 'В файле может быть только один эксперимент. Уберите «---» и всё, что ниже.',
  other: 'Это не читается как YAML. Проверьте отступы, скобки и кавычки.',
};

const SHAPES: Record<Shape, string> = {
  mapping: 'пары «имя: значение»',
  list: 'непустой список',
  text: 'текст (возьмите его в кавычки)',
  name: 'имя из латинских букв, цифр и знаков «.», «_», «-»',
  flag: 'true или false',
  number: 'число',
  'whole-number': 'целое число от 0',
  'positive-number': 'целое число от 1',
  duration: 'длительность с единицей: 500ms, 2s, 5m, 1h или 7d',
  'one-step': 'один шаг, например «- wait: 2s»',
  brokers: 'число брокеров или список вида [{ id: 1, rack: a }]',
  controllers: 'список номеров узлов, например [11, 12, 13] или [{ id: 11, rack: a }]',
  'broker-target': 'номер брокера, список номеров или { rack: ИМЯ }',
  link: 'номера двух разных брокеров, например [1, 2]',
  'heal-target': 'all, номер брокера или пару номеров вида [1, 2]',
  'seek-target': 'оффсет, earliest или latest',
  'feature-level': '0 или 1',
  election: 'preferred или unclean',
  query: 'запрос вида partitions.orders-0.leader',
};

const CONFLICTS: Record<Conflict, string> = {
  'replicas-or-counts': 'Оставьте что-то одно: либо replicas, либо partitions и replication.factor.',
  'flush-or-every': 'flush и every нельзя задать вместе.',
  'partition-needs-offset': 'Если в коммите указана партиция, нужен и offset.',
  'size-of-tombstone': 'Значение null нельзя дополнить до размера size.',
  'to-or-ago': 'В шаге seek должно быть ровно одно из полей to и ago.',
  'idempotence-needs-acks-all': 'enable.idempotence=true требует acks=all.',
  'idempotence-needs-retries': 'enable.idempotence=true требует retries больше 0.',
  'idempotence-needs-five-in-flight': 'У идемпотентного продюсера max.in.flight.requests.per.connection не больше 5.',
  'delivery-timeout-too-short': 'delivery.timeout.ms не может быть меньше суммы linger.ms и request.timeout.ms.',
  'transactions-need-idempotence':
    'Для transactional.id нужен идемпотентный продюсер: acks=all, retries больше нуля и enable.idempotence.',
  'heartbeat-too-slow': 'Интервал heartbeat должен быть короче тайм-аута сессии.',
  'offsets-topic-is-internal':
    'Этот топик ведёт координатор: в эксперименте его нельзя читать, и партиции в него не добавляются.',
  'needs-controllers': 'Для active-controller нужно поле controllers: без него контроллер не падает.',
  'active-controller-runs': 'Активный контроллер уже работает. Укажите номер контроллера, который нужно запустить.',
  'one-node-one-rack': 'Этот узел ещё и брокер, и в списке брокеров у него другая стойка.',
  'metadata-lost':
    'Контроллер, потерявший диск, помог избрать лидера без закоммиченных метаданных или второго лидера в той же эпохе. Что Kafka делает дальше, симулятор не моделирует.',
  'fetch-wait-above-lag-time': 'replica.fetch.wait.max.ms не может быть больше replica.lag.time.max.ms.',
  'group-needs-one-topic-and-assignor':
    'У консьюмеров одной группы должны совпадать протокол и стратегия назначения. Разные топики модель допускает только при range и roundrobin.',
  'classic-protocol-only': 'При group.protocol=consumer это решает брокер, и клиент такую настройку не принимает.',
};

const OF_KIND: Record<NameKind, string> = {
  field: 'поля',
  step: 'шага',
  broker: 'брокера',
  rack: 'стойки',
  topic: 'топика',
  producer: 'продюсера',
  consumer: 'консьюмера',
  param: 'параметра',
  variant: 'варианта',
};

const OF_LEVEL: Record<SettingLevel, string> = {
  broker: 'брокера',
  topic: 'топика',
  producer: 'продюсера',
  consumer: 'консьюмера',
};

const LIMIT_TEXTS: Record<keyof typeof LIMITS, (limit: number) => string> = {
  fileCharacters: (limit) => `${counted(limit, 'знак', 'знака', 'знаков')} в файле`,
  brokers: (limit) => counted(limit, 'брокер', 'брокера', 'брокеров'),
  controllers: (limit) => counted(limit, 'контроллер', 'контроллера', 'контроллеров'),
  partitions: (limit) => counted(limit, 'партиция', 'партиции', 'партиций'),
  clients: (limit) => `${counted(limit, 'продюсер', 'продюсера', 'продюсеров')} и столько же консьюмеров`,
  steps: (limit) => `${counted(limit, 'шаг', 'шага', 'шагов')} вместе с действиями`,
  records: (limit) => counted(limit, 'запись', 'записи', 'записей'),
  recordBytes: (limit) => `${counted(limit, 'байт', 'байта', 'байт')} в значении`,
  durationMs: (limit) => `${formatDuration('ru', limit)} модельного времени`,
  linkDelayMs: (limit) => `${formatDuration('ru', limit)} задержки на линии связи`,
  // A page stops a run well before the engine's own limit, so the figure would mislead.
  events: () => 'слишком много событий. Отправьте меньше записей или сократите ожидание',
  outcomeRows: (limit) => `${counted(limit, 'строка', 'строки', 'строк')} в итоге. Сократите записи или уберите метки`,
};

const perhaps = (nearest: string | undefined): string => (nearest === undefined ? '' : ` Может быть, «${nearest}»?`);

function rule(setting: SettingRule): string {
  if (setting.kind === 'flag') return SHAPES.flag;
  if (setting.kind === 'id') return 'имя до 249 знаков из латинских букв, цифр, точек, дефисов и подчёркиваний';
  if (setting.kind === 'ratio') return 'число от 0 до 1 (с точкой)';
  if (setting.kind === 'choice') return formatList('ru', setting.choices, 'or');
  return `целое число от ${setting.min}${setting.max === NEVER ? '' : ` до ${setting.max}`} (только цифры)`;
}

function cause(found: Cause): string {
  switch (found.code) {
    case 'syntax':
      return SLIPS[syntaxSlip(found)];
    case 'unsupported-format':
      return `Формат ${found.found} не поддерживается: эта версия читает формат ${EXPERIMENT_FORMAT}.`;
    case 'missing':
      return `Не хватает поля «${found.name}».`;
    case 'wrong-value':
      return `Укажите ${SHAPES[found.expected]}. Сейчас здесь ${found.found === 'null' ? 'пусто' : found.found}.`;
    case 'unknown-name':
      return `Нет ${OF_KIND[found.kind]} «${found.name}».${perhaps(found.nearest) || (found.valid ? ` Есть такие: ${found.valid.join(', ')}.` : ' Сначала добавьте объявление.')}`;
    case 'unknown-setting':
      return found.belongsTo
        ? `«${found.name}» — настройка ${OF_LEVEL[found.belongsTo]}, а не ${OF_LEVEL[found.level]}.`
        : `В модели нет настройки ${OF_LEVEL[found.level]} «${found.name}».${perhaps(found.nearest)}`;
    case 'wrong-setting-value':
      return `${found.name} принимает ${rule(found.rule)}, а здесь ${found.found}.${perhaps(found.nearest)}`;
    case 'repeated':
      return `«${found.name}» встречается дважды.`;
    case 'no-such-partition':
      return `В топике «${found.topic}» нет партиции ${found.partition}: последняя имеет номер ${found.count - 1}.`;
    case 'partitions-only-grow':
      return `В топике «${found.topic}» уже ${counted(found.count, 'партиция', 'партиции', 'партиций')}, а их число может только расти.`;
    case 'factor-above-brokers':
      return `Фактор репликации ${found.factor} больше числа брокеров в кластере (${found.brokers}).`;
    case 'conflict':
      return CONFLICTS[found.conflict];
    case 'over-limit':
      return `Превышен лимит: ${LIMIT_TEXTS[found.limit](LIMITS[found.limit])}.`;
  }
}

function place({ line, path }: Problem): string {
  return [line === undefined ? '' : `Строка ${line}`, path.join('.')].filter(Boolean).join(', ');
}

function problem(found: Problem): string {
  return [place(found), cause(found)].filter(Boolean).join(': ');
}

function link(found: LinkProblem): string {
  switch (found.code) {
    case 'damaged':
      return 'Ссылка повреждена или обрезана. Скопируйте её целиком или попросите прислать эксперимент файлом.';
    case 'too-large':
      return `Эксперимент не помещается в ссылку: лимит — ${formatNumber('ru', LINK_LIMITS.characters)} знаков, ${formatBytes('ru', LINK_LIMITS.unpackedBytes)} до сжатия и ${counted(LINK_LIMITS.branches, 'ветка', 'ветки', 'веток')}. Передайте его файлом.`;
    case 'newer-version':
      return `Ссылка создана в более новой версии курса (формат ссылки ${found.version}). Обновите страницу или откройте ссылку там, где её создали.`;
    case 'invalid-experiment':
      return `Эксперимент из ссылки нельзя запустить. ${found.problems.slice(0, 3).map(problem).join(' ')}`;
  }
}

export const ru = {
  /** A whole sentence or two. */
  cause,
  /** What a setting takes, as a noun phrase. */
  rule,
  link,
  conflict: (conflict: Conflict) => CONFLICTS[conflict],
  encoding: (line: number, encoding: TextEncoding) =>
    `Строка ${line} записана не в ${encoding}. Сохраните файл в UTF-8 и откройте снова.`,
};
