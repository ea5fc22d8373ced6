import type { BrokerFault, BrokerSpec, ConsumerSpec, SendStep, TopicSpec } from '@offset-zero/sim';
import { formatBytes, formatDuration, formatList } from '../format.ts';
import { assignments, code, type NodeStep, replicaLists, sentTexts, type ToldStep } from '../quiz/step-parts.ts';
import { counted } from '../russian.ts';

const MOST_PLACEMENTS = 4;
const time = (ms: number): string => formatDuration('ru', ms);
const list = (items: readonly number[]): string => formatList('ru', items);
const records = (count: number): string => counted(count, 'запись', 'записи', 'записей');
const onBrokers = (ids: number[]): string => `на ${ids.length > 1 ? 'брокерах' : 'брокере'} ${list(ids)}`;

/** For one broker, and for several. */
const FAULTS: Record<BrokerFault, [string, string]> = {
  stop: ['Брокер # штатно останавливается', 'Брокеры # штатно останавливаются'],
  kill: ['Процесс брокера # падает', 'Процессы брокеров # падают'],
  'power-off': ['Брокер # теряет питание', 'Брокеры # теряют питание'],
  wipe: ['Брокер # падает и теряет диск', 'Брокеры # падают и теряют диски'],
  start: ['Брокер # запускается', 'Брокеры # запускаются'],
  isolate: [
    'Брокер # теряет связь с остальными брокерами и контроллером, но не с клиентами',
    'Брокеры # теряют связь с остальными брокерами и контроллером, но не с клиентами',
  ],
};

function send(step: SendStep, isOnlyTopic: boolean): string {
  const { count = 1, key, value, partition, size, ageMs, aheadMs, everyMs, flush, headers } = step;
  const what =
    value === null ? counted(count, 'tombstone', 'tombstone', 'tombstone') : count > 1 ? records(count) : 'запись';
  const keys = sentTexts(step, 'key');
  const main = [
    `${code(step.by)} отправляет`,
    !isOnlyTopic && `в ${code(step.to)}`,
    what,
    value && sentTexts(step, 'value'),
    key === null ? 'без ключа' : `с ${count > 1 && key.includes('{n}') ? 'ключами' : 'ключом'} ${keys}`,
    partition !== undefined && `в партицию ${partition}`,
  ];
  const details = [
    size !== undefined && `${count > 1 ? 'по' : 'значение'} ${formatBytes('ru', size)}`,
    headers && `заголовки ${assignments(headers)}`,
    ageMs !== undefined && `метка времени отстаёт на ${time(ageMs)}`,
    aheadMs !== undefined && `метка времени спешит на ${time(aheadMs)}`,
    everyMs !== undefined && `в фоне, с интервалом ${time(everyMs)}`,
    flush && count > 1 && 'каждая отдельным батчем',
  ].filter(Boolean);
  return main.filter(Boolean).join(' ') + (details.length > 0 ? ` (${details.join('; ')})` : '');
}

function seekTarget({ to }: Extract<ToldStep, { type: 'seek' }>): string {
  if (typeof to === 'object') return `на ${time(to.agoMs)} назад`;
  return typeof to === 'number' ? `на оффсет ${to}` : to === 'earliest' ? 'в начало' : 'в конец';
}

function step(told: ToldStep, isOnlyTopic: boolean): string {
  switch (told.type) {
    case 'send':
      return send(told, isOnlyTopic);
    case 'poll': {
      const amount =
        told.max === undefined ? 'всё, что доступно' : `не больше ${counted(told.max, 'записи', 'записей', 'записей')}`;
      return told.process === false
        ? `${code(told.by)} получает ${amount}, но пока не обрабатывает`
        : `${code(told.by)} читает ${amount}`;
    }
    case 'process':
      return `${code(told.by)} обрабатывает полученные записи`;
    case 'consume':
      return `${code(told.by)} начинает читать непрерывно${told.everyMs > 0 ? `, тратя ${time(told.everyMs)} на запись` : ''}`;
    case 'commit':
      return told.offset === undefined
        ? `${code(told.by)} коммитит свою позицию`
        : `${code(told.by)} коммитит оффсет ${told.offset} в партиции ${told.partition ?? 0}`;
    case 'stall':
      return `${code(told.by)} зависает и ${time(told.forMs)} не вызывает poll`;
    case 'pause':
      return `${code(told.by)} перестаёт читать, оставаясь в группе`;
    case 'close':
      return `${code(told.by)} штатно завершает работу`;
    case 'crash':
      return `Консьюмер ${code(told.by)} падает`;
    case 'seek':
      return `${code(told.by)} переносит позицию в партиции ${told.partition} ${seekTarget(told)}`;
    case 'cut':
      return `Связь между брокерами ${list(told.link)} обрывается`;
    case 'slow':
      return `Связь между брокерами ${list(told.link)} замедляется на ${time(told.delayMs)} в каждую сторону`;
    case 'heal':
      if (told.target === 'all') return 'Все связи восстанавливаются';
      if (typeof told.target === 'number') return `Связи брокера ${told.target} восстанавливаются`;
      return `Связь между брокерами ${list(told.target)} восстанавливается`;
    case 'begin-transaction':
      return `${code(told.by)} начинает транзакцию`;
    case 'commit-transaction':
      return `${code(told.by)} коммитит транзакцию`;
    case 'abort-transaction':
      return `${code(told.by)} отменяет транзакцию`;
    case 'send-offsets':
      return `${code(told.by)} добавляет в транзакцию позиции консьюмера ${code(told.of)}`;
    case 'crash-producer':
      return `Продюсер ${code(told.by)} падает, и вместо него запускается новый экземпляр`;
    case 'drop-response':
      return `Следующий ответ продюсеру ${code(told.to)} потеряется в сети`;
    case 'add-partitions':
      return `Число партиций в ${code(told.topic)} увеличивают до ${told.total}`;
    case 'alter':
      return `Топику ${code(told.topic)} задают ${assignments(told.settings)}`;
    case 'reassign': {
      const partition = code(`${told.topic}-${told.partition}`);
      if (!told.replicas) return `Перенос реплик ${partition} отменяют`;
      return `Реплики ${partition} переносят на ${told.replicas.length > 1 ? 'брокеры' : 'брокер'} ${list(told.replicas)}`;
    }
    case 'elect':
      return `Для ${code(`${told.topic}-${told.partition}`)} запускают ${told.election === 'unclean' ? 'unclean-выборы лидера' : 'выборы предпочтительного лидера'}`;
    default:
      return FAULTS[told.type][told.brokers.length > 1 ? 1 : 0].replace('#', list(told.brokers));
  }
}

/** For one node, and for several. */
const NODE_EVENTS: Record<Exclude<NodeStep['type'], 'slow'>, [string, string]> = {
  stop: ['штатно останавливается', 'штатно останавливаются'],
  kill: ['падает', 'падают'],
  'power-off': ['теряет питание', 'теряют питание'],
  wipe: ['падает и теряет диск', 'падают и теряют диски'],
  start: ['запускается', 'запускаются'],
  isolate: ['теряет связь с остальными узлами', 'теряют связь с остальными узлами'],
  cut: ['', 'теряют связь друг с другом'],
  heal: ['снова на связи со всеми', 'снова на связи друг с другом'],
};

function nodeStep(told: NodeStep, names: string[]): string {
  const who = formatList('ru', names, 'and').replace(/^./, (letter) => letter.toUpperCase());
  if (told.type === 'slow') return `${who} общаются с задержкой ${time(told.delayMs)} в каждую сторону`;
  return `${who} ${NODE_EVENTS[told.type][names.length > 1 ? 1 : 0]}`;
}

function controllers(voters: BrokerSpec[], brokers: number[]): string {
  const names = voters.map(({ id, rack }) => {
    const notes = [brokers.includes(id) && 'он же брокер', rack !== null && `стойка ${code(rack)}`].filter(Boolean);
    return notes.length > 0 ? `${id} (${notes.join(', ')})` : id;
  });
  return `Кворум контроллеров: ${names.join(', ')}. Сначала активен ${voters[0]?.id}`;
}

function topic({ name, replicas }: TopicSpec, brokerCount: number): string {
  const [first = []] = replicas;
  const head = `Топик ${code(name)}: ${counted(replicas.length, 'партиция', 'партиции', 'партиций')}`;
  if (brokerCount === 1) return head;
  if (replicas.length === 1)
    return `${head} ${onBrokers(first)}${first.length > 1 ? `, лидер — брокер ${first[0]}` : ''}`;
  if (replicas.length > MOST_PLACEMENTS)
    return `${head}, фактор репликации ${first.length}. Брокеры: ${replicaLists(replicas)}`;
  const places = replicas.map((ids, index) => `${index} — ${onBrokers(ids)}`).join('; ');
  return `${head} (${places}${first.length > 1 ? '; лидер указан первым' : ''})`;
}

/** Each of these is a template (quiz/template.ts), so that names can be set as code. */
export const ru = {
  brokers: (count: number) => counted(count, 'брокер', 'брокера', 'брокеров'),
  controllers,
  nodeStep,
  rack: (name: string, brokers: number[]) =>
    `Стойка ${code(name)}: ${brokers.length > 1 ? 'брокеры' : 'брокер'} ${list(brokers)}`,
  topic,
  consumer: ({ name, group }: ConsumerSpec) =>
    `Консьюмер ${code(name)} ${group === name ? 'в своей группе' : `в группе ${code(group)}`}`,
  step,
  after: (ms: number) => `через ${time(ms)}`,
  passes: (ms: number) => `Проходит ещё ${time(ms)}`,
};
