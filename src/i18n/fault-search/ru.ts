import type {
  BrokerFaultKind,
  Fault,
  FaultKind,
  Harm,
  Moment,
  OverSearchLimit,
  PartitionShape,
  PresentFinding,
  QuorumNeed,
  Reason,
  Target,
} from '@offset-zero/sim';
import { isOfCommits } from '@offset-zero/sim';
import { formatDuration, formatList, formatNumber } from '../format.ts';
import { code } from '../quiz/step-parts.ts';
import { counted } from '../russian.ts';

const number = (count: number): string => formatNumber('ru', count);
const faults = (count: number): string => counted(count, 'сбой', 'сбоя', 'сбоев');
const upTo = (count: number): string => `не больше ${counted(count, 'сбоя', 'сбоев', 'сбоев')}`;
const schedules = (count: number): string => counted(count, 'сценарий', 'сценария', 'сценариев');
const names = (list: readonly string[]): string => formatList('ru', list.map(code));

const OF_BROKER: Record<BrokerFaultKind, string> = {
  stop: 'Брокер # штатно останавливается',
  kill: 'Процесс брокера # падает',
  isolate: 'Брокер # отрезан от кластера, но виден клиентам',
  'power-off': 'Брокер # теряет питание',
  wipe: 'Брокер # теряет диск',
};

const OF_CONTROLLER: Record<BrokerFaultKind, string> = {
  stop: 'Контроллер # штатно останавливается',
  kill: 'Процесс контроллера # падает',
  isolate: 'Контроллер # отрезан от кластера',
  'power-off': 'Контроллер # теряет питание',
  wipe: 'Контроллер # теряет диск',
};

function fault(one: Fault): string {
  switch (one.on) {
    case 'broker':
      return OF_BROKER[one.kind].replace('#', String(one.broker));
    case 'controller':
      return OF_CONTROLLER[one.kind].replace('#', String(one.controller));
    case 'rack':
      return one.kind === 'kill'
        ? `Падают все узлы стойки ${code(one.rack)}`
        : `Стойка ${code(one.rack)} теряет питание`;
    case 'link':
      return `Рвётся связь между брокерами ${formatList('ru', one.link)}`;
    case 'links':
      return `Лидер, брокер ${one.broker}, теряет связь со всеми фолловерами`;
    case 'producer':
      return `Теряется ответ продюсеру ${code(one.producer)}`;
  }
}

/** Texts that name settings or the user's own things are templates, as in a quiz: `code` stands between backticks. */
export const ru = {
  intro:
    'Поиск перебирает на модели сценарии сбоев: что ломается, где и в какой момент. Он начинает с самых коротких и для каждого вида вреда показывает первый, который сработал.',
  mostFaults: 'Сбоев в сценарии, не больше',
  slowHint: 'Полный перебор трёх сбоев занимает минуты. Находки появляются по ходу.',
  exact: 'Точный поиск: не пропускать похожие состояния (намного дольше)',
  scope: 'Какие сбои и какой вред',
  kindsLabel: 'Сбои',
  harmsLabel: 'Вред',
  kinds: {
    'drop-response': 'потеря ответа',
    stop: 'штатная остановка',
    kill: 'падение процесса',
    cut: 'обрыв связи',
    isolate: 'изоляция брокера',
    'power-off': 'отключение питания',
    wipe: 'потеря диска',
  } satisfies Record<FaultKind, string>,
  harms: {
    loss: 'потеря записи',
    duplicate: 'дубликат',
    reorder: 'нарушение порядка',
    outage: 'отказ в приёме записей',
  } satisfies Record<Harm, string>,
  start: 'Искать сбои',
  again: 'Искать заново',
  cancel: 'Остановить',

  searching: (length: number, most: number) => `Перебираем сценарии: длина ${length} из ${most}`,
  fixing: 'Подбираем настройки, которые выдержат тот же поиск',
  schedulesRun: (count: number) => `Проверено сценариев: ${number(count)}`,
  setsTried: (count: number) => `Проверено вариантов настроек: ${number(count)}`,
  found: (count: number) => `Найдено: ${schedules(count)} с вредом`,
  nothingFound: (count: number) => `В проверенных сценариях (${upTo(count)}) вреда не нашлось`,
  notAProof: 'Это не гарантия: лишний сбой, другой момент или то, чего нет в модели, всё ещё могут навредить.',
  cancelled: 'Поиск остановлен, не дойдя до конца.',
  unfinished: 'Поиск упёрся в лимит работы и не закончен.',
  failed: 'Поиск не запустился. Проверьте соединение и попробуйте ещё раз.',
  stale: 'Кластер или настройки на экране уже другие. Ниже — результаты для прежних.',
  beforeFix: (letter: string) =>
    `Ниже — результаты до исправлений в ветке ${letter}. Чтобы проверить её целиком, запустите поиск заново.`,
  wholeCluster: 'Проверяется весь загруженный кластер с вашими правками, в том числе то, что не нарисовано.',
  shapeOf: (place: number, count: number) => `Тип партиций ${place} из ${count}`,
  shapesLeft: (count: number) => `Не проверено типов партиций: ${count}; в таблице их нет.`,
  onlyPart: 'Это ответ только о той части кластера, которая была в ссылке.',
  skipsInternal: 'Служебные топики Kafka, которых нет в таблице, не проверялись.',
  assuming: (verdict: string, count: number) =>
    `${verdict} — при ${counted(count, 'допущении', 'допущениях', 'допущениях')}`,
  assumed: 'Чего не было в файлах и что принято вместо этого',
  undecided: 'Ответ зависит от того, включён ли ELR, а по файлам этого не видно',
  noAllClear: 'Считать кластер надёжным нельзя: вреда не нашлось, но слабое место есть',
  gaps: 'Что осталось невыясненным',
  present: {
    title: 'Часть партиций уже не принимает записи',
    heading: 'Не работало, когда снимали список топиков',
    item: ({ state, topic, partitions }: PresentFinding) =>
      `${code(topic)}, ${counted(partitions.length, 'партиция', 'партиции', 'партиций')}: ${state === 'offline' ? 'нет лидера, нельзя ни писать, ни читать' : 'ISR меньше `min.insync.replicas`, записи с `acks=all` отклоняются'}.`,
  },
  refusals: {
    'no-topics': 'Сначала добавьте топик: искать пока не на чем.',
    'empty-scope': 'Отметьте хотя бы один сбой и один вид вреда.',
    'cluster-unreadable': 'Сохранённая копия кластера не читается. Загрузите его заново кнопкой «Свой кластер».',
  },
  overLimit: (limit: OverSearchLimit['limit'], found: number, most: number): string => {
    const what = {
      replicas: 'Реплик у партиции',
      probes: 'Разных сочетаний партиции и продюсера',
      faults: 'Сбоев в сценарии',
      schedules: 'Сценариев',
    };
    return `${what[limit]}: ${number(found)}, а лимит поиска — ${number(most)}.`;
  },

  headline: {
    loss: 'Подтверждённая запись теряется',
    unconfirmed: 'Отправленная запись теряется',
    duplicate: 'Запись попадает в лог дважды',
    reorder: 'Записи одного ключа меняются местами',
    outage: 'Записи не проходят, хотя время на переключение вышло',
  } satisfies Record<Harm | 'unconfirmed', string>,
  quorum: {
    harm: 'записи не проходят из-за кворума',
    headline: 'Записи не проходят: сбой задел кворум контроллеров',
    need: ({ of, count }: QuorumNeed): string =>
      of === 'nodes'
        ? `Кворуму нужно ${counted(count, 'голосующий контроллер', 'голосующих контроллера', 'голосующих контроллеров')}, каждый на своём узле.`
        : count === 3
          ? 'В каждой зоне должно быть меньше половины голосующих контроллеров, а для этого нужна третья зона.'
          : `Голосующим контроллерам нужно ${count} зон, чтобы после таких сбоев оставалось большинство.`,
  },
  transactions: {
    harm: 'транзакции не начинаются',
    headline: 'Продюсер не может начать транзакцию, хотя время на переключение вышло',
  },
  commits: {
    harm: 'коммиты не проходят',
    headline: 'Группа не может закоммитить оффсеты, хотя время на переключение вышло',
    group: (name: string) => `Группа ${code(name)}.`,
  },
  faultCount: (count: number) => (count === 0 ? 'без сбоев' : faults(count)),
  narrow: 'узкое окно',
  narrowHint: 'Сценарий зависит от точного совпадения по времени: при других задержках он может не повториться.',
  where: ({ topic, partition, replicas, producer }: Target) =>
    `Партиция ${code(`${topic}-${partition}`)} на ${replicas.length > 1 ? 'брокерах' : 'брокере'} ${formatList('ru', replicas)}, ${isOfCommits({ topic }) ? 'группа' : 'продюсер'} ${code(producer)}.`,
  alike: (topics: readonly string[]) => `То же в ${topics.length > 1 ? 'топиках' : 'топике'} ${names(topics)}.`,
  fault,
  reasons: {
    'never-confirmed': 'При `acks=0` отправка считается успешной раньше, чем запись дойдёт до брокера.',
    'leader-alone': 'При `acks=1` лидер ответил, когда единственная копия была у него.',
    'isr-of-one': 'В ISR был один лидер, и `acks=all` хватило одной копии.',
    'shared-rack': 'Несколько реплик стоят в одной стойке и отказали вместе с ней.',
    'page-cache': 'Когда пропало питание, запись ещё лежала в page cache.',
    'disk-lost': 'Пропал диск, на котором была запись.',
    'unclean-election': 'Unclean-выборы сделали лидером реплику не из ISR.',
    'last-known-leader':
      'Надёжных кандидатов не осталось, и контроллер выбрал последнего известного лидера, а у того записи уже не было.',
    'last-in-isr':
      'В кластере нет ELR, и контроллер снова выбрал последнего участника ISR, а у того записи уже не было.',
    'elr-would-prevent': 'С включённым ELR (нужна Kafka 4.0 или новее) тот же поиск такой потери не находит.',
    'retry-appended': 'Не получив подтверждения, продюсер повторил батч, а брокер не смог узнать в нём повтор.',
    'retry-overtaken': 'Батч не прошёл с первой попытки, и следующий попал в лог раньше его повтора.',
    'not-idempotent': 'Защитила бы идемпотентность, но она выключена (и работает только при `acks=all`).',
    'below-minimum': 'ISR меньше `min.insync.replicas`, поэтому лидер отклоняет записи с `acks=all`.',
    'no-leader': 'Не работает ни одна реплика, которую можно выбрать лидером.',
    'not-answered': 'Лидер у партиции есть, но с такими настройками отправка всё равно заканчивается ошибкой.',
    'no-quorum': 'Брокеры остались без кворума контроллеров: некому выбрать лидера и убрать отказавшую реплику из ISR.',
    'voter-struck': 'Сбой задел и голосующий контроллер. Будь контроллер в стороне, записи проходили бы.',
    'steady-controller':
      'В этом прогоне контроллер не отказывает. С собственным кворумом кластера те же шаги идут иначе.',
  } satisfies Record<Reason, string>,
  story: 'Как это произошло',
  play: 'Показать прогон',

  table: {
    title: 'Результаты по топикам',
    topic: 'Топик',
    faults,
    fix: 'Что сделать',
    moreTopics: (count: number) => `и ещё ${number(count)}`,
    partitions: (count: number, all: number) =>
      counted(count, 'партиция', 'партиции', 'партиций') + (count < all ? ` из\u00a0${number(all)}` : ''),
    shape: ({ factor, spread, minInsyncReplicas, uncleanElection }: PartitionShape): string[] => [
      `RF\u00a0${factor}`,
      `min\u00a0ISR\u00a0${minInsyncReplicas}`,
      ...(factor > 1 ? [spread ? `по\u00a0стойкам\u00a0${spread.join('+')}` : 'стойки неизвестны'] : []),
      ...(uncleanElection ? ['unclean-выборы'] : []),
    ],
    producer: (name: string) => `Продюсер ${code(name)}.`,
    failing: (topics: string) => `Уже есть неработающие партиции: ${topics}. Сбои перебирались на исправном кластере.`,
    nothing: 'Вреда не нашлось',
    nothingNew: 'То же; нового вреда не нашлось',
    searching: 'Ищем…',
    unsearched: 'Поиск не закончен',
    remains: (harms: readonly string[]) => `После исправления: ${harms.join(', ')}`,
    flushes: 'Сброс на диск после каждой записи заметно замедлит брокер',
    details: 'Подробности',
    outageUpTo: (count: number) =>
      `Отказ в приёме записей считается вредом, только если на него ушло ${upTo(count)}: много сбоев сразу остановят любой кластер.`,
  },

  fix: {
    whole: 'Наименьшее изменение, которое выдерживает этот поиск',
    partial: 'Изменение, которое помогает лишь отчасти',
    none: 'Одними настройками это не исправить',
    noneHint: (tried: number) =>
      `Проверено вариантов: ${number(tried)}. Ни один не выдержал поиска; помочь могут дополнительные брокеры или стойки.`,
    cancelled: 'Подбор настроек остановлен.',
    cutShort: 'Подбор упёрся в лимит работы: проверены не все варианты.',
    survived: (count: number) => `С новыми настройками тот же поиск ничего не находит (${schedules(count)}).`,
    remains: 'С новыми настройками поиск всё ещё находит:',
    lowersMinimum:
      'С меньшим min ISR для подтверждения хватает меньшего числа копий. Если сбоев будет больше, это может стоить записей.',
    moreRacks: 'Против этого могут помочь дополнительные брокеры или стойки.',
    addsFlushes:
      'В модели сброс на диск ничего не стоит, поэтому в таблице его цены нет. Настоящий брокер будет делать fsync после каждой дозаписи в лог и заметно замедлится.',
    unset: 'не задано',
    factor: 'Фактор репликации',
    racks: 'Разных стоек у реплик',
    setting: (name: string, producer: string | null) =>
      producer === null ? code(name) : `${code(name)} у продюсера ${code(producer)}`,
    compare: 'До и после',
    apply: (letter: string) => `Применить в ветке ${letter}`,
    applied: (letter: string) => `Применено в ветке ${letter}`,
    price: (producer: string, topics: readonly string[]) =>
      `Цена для продюсера ${code(producer)}, который пишет в ${names(topics)}`,
    measure: 'Измерено прогонами',
    before: 'Было',
    after: 'Станет',
    brokerFailures: 'Сколько брокеров может упасть, не остановив приём',
    stopping: 'Одиночные сбои, которые останавливают приём',
    pausing: 'Одиночные сбои, которые задерживают запись на секунду и дольше',
    latency: 'Ответ без сбоев, по часам модели',
    fails: 'ошибка',
    outOf: (count: number, all: number) => `${number(count)}\u00a0из\u00a0${number(all)}`,
    nowStopping: 'Появляются новые причины остановки.',
    /** Why the search doesn't report the stop that the leader's cut links cause. */
    linksCounted: 'Это несколько оборванных связей, и поиск не считает такую остановку отказом от одного сбоя.',
  },

  searched: {
    title: 'Что именно проверено',
    faults: 'Сбои',
    faultsText: (most: number, kinds: readonly string[]) =>
      `В сценарии ${upTo(most)}: ${kinds.join(', ')}. Отказ стойки считается за один сбой. Потом всё чинится, в разном порядке.`,
    harms: 'Вред',
    outageUpTo: (count: number, failoverMs: number) =>
      `Отказ в приёме учитывается, если на него ушло ${upTo(count)} и он длится и через ${formatDuration('ru', failoverMs)}; каждая оборванная связь здесь считается отдельно.`,
    untilFound: 'Найденный вред в более длинных сценариях уже не искали.',
    targets: 'Партиции',
    target: ({ topic, partition, producer }: Target, partitions: number, single: number) =>
      `${code(`${topic}-${partition}`)} с ${isOfCommits({ topic }) ? 'коммитами группы' : 'продюсером'} ${code(producer)}${partitions > 1 ? ` (так же устроены ещё ${number(partitions - 1)})` : ''}: возможных первых сбоев — ${number(single)}.`,
    assumedProducer: 'Продюсера не было, поэтому писал продюсер с настройками Java-клиента по умолчанию.',
    unknownRacks: 'Брокер без стойки считается отказывающим в одиночку.',
    voters: (ids: readonly number[]) =>
      `Сбои голосующих контроллеров (${ids.join(', ')}) проверены только на отказ в приёме записей.`,
    moments: 'Моменты',
    momentNames: {
      appended: 'лидер дописал запись',
      replicated: 'фолловер её скопировал',
      answered: 'продюсер получил результат',
      together: 'вместе с прошлым сбоем',
      unnoticed: 'сбой ещё не замечен',
      noticed: 'сбой замечен',
      written: 'после отправки',
      recovered: 'после починки',
    } satisfies Record<Moment, string>,
    schedules: 'Сценарии',
    ofLength: (length: number, count: number) => `${length === 0 ? 'без сбоев' : faults(length)} — ${number(count)}`,
    unmerged: 'Поиск точный: пропущены только состояния, полностью равные уже проверенным.',
    merged: (count: number) => `Пропущено состояний, похожих на уже проверенные: ${number(count)}.`,
    endedAt: (length: number, percent: number) => `Сценарии длины ${length} пройдены на ${percent}\u00a0%.`,
    abandoned: (count: number) => `Брошено слишком долгих прогонов: ${number(count)}.`,
    left: 'Не проверено',
    leftText: (hasVoters: boolean) =>
      `${hasVoters ? 'Вред записям при отказах контроллеров' : 'Отказы контроллера'}, чтение консьюмеров и потеря их коммитов, медленная сеть, действия администратора и шаги вашего эксперимента; сценарии, где сразу два сбоя попадают в миллисекунды отправки.`,
  },

  challenge: {
    broken: 'Эту аварию ваши настройки выдержали, но поиск нашёл другую.',
    survived: (count: number) => `Поиск проверил ваши настройки и вреда не нашёл (${schedules(count)}).`,
  },
};
