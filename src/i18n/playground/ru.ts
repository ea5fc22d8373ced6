import type { Backdrop, ProducerView, SettingLevel } from '@offset-zero/sim';
import { formatList, formatNumber } from '../format.ts';
import { counted } from '../russian.ts';
import { actions } from './ru-actions.ts';

const brokers = (count: number): string => counted(count, 'брокер', 'брокера', 'брокеров');

type Limit =
  | 'brokers'
  | 'partitions'
  | 'producers'
  | 'consumers'
  | 'records'
  | 'characters'
  | 'steps'
  | 'marks'
  | 'events'
  | 'branches';

const STAGES = {
  unknown: 'состояние недоступно',
  empty: 'не начата',
  ongoing: 'открыта',
  'prepare-commit': 'коммит ждёт маркеров',
  'prepare-abort': 'отмена ждёт маркеров',
  'complete-commit': 'закоммичена',
  'complete-abort': 'отменена',
};

export type TransactionStage = keyof typeof STAGES;

export const ru = {
  invitation: 'Нажмите на брокер, стойку, связь или клиента и устройте сбой.',
  canItLose: 'Можно ли потерять данные?',
  close: 'Закрыть',
  loading: 'Загрузка…',
  notLoaded: 'Эта часть страницы не загрузилась. Проверьте сеть и обновите страницу: работа останется на месте.',
  skip: 'Промотать время вперёд',
  /** About seven letters fit. */
  skipShort: '+ время',
  legend: {
    leader: 'лидер',
    inside: 'реплика в ISR',
    outside: 'вне ISR',
    watermark: 'high watermark',
    end: 'оффсет конца лога',
  },
  transactionLegend: {
    open: 'в открытой транзакции',
    aborted: 'отменена',
    marker: 'маркер коммита или отмены',
    stable: 'LSO: граница для read_committed',
  },
  goTo: (time: string) => `Перейти к моменту ${time}`,
  limit(limit: Limit, amount: number): string {
    const most = formatNumber('ru', amount);
    return {
      brokers: `В песочнице помещается не больше ${most} брокеров.`,
      partitions: `В песочнице помещается не больше ${most} партиций во всех топиках.`,
      producers: `В песочнице помещается не больше ${most} продюсеров.`,
      consumers: `В песочнице помещается не больше ${most} консьюмеров.`,
      records: `За один эксперимент можно отправить не больше ${most} записей.`,
      characters: `В ключах, значениях и заголовках всех записей может быть не больше ${most} символов. Большую запись задайте через size.`,
      steps: `В эксперименте может быть не больше ${most} шагов и действий.`,
      marks: `В эксперименте может быть не больше ${most} меток.`,
      events: `Эксперимент не укладывается в ${most} событий модели. Сократите время или число записей либо увеличьте интервалы.`,
      branches: `Веток может быть не больше ${most}. Удалите ненужную.`,
    }[limit];
  },
  linkedPart: 'В ссылке была только часть кластера. Чтобы проверить его целиком, загрузите его кнопкой «Свой кластер».',
  undrawn({ brokers: ids, topics, partitions }: Backdrop['hidden']): string {
    const whole = topics > 0 ? ` (${counted(topics, 'топик', 'топика', 'топиков')} целиком)` : '';
    const parts = [
      ...(partitions > 0 ? [counted(partitions, 'партиция', 'партиции', 'партиций') + whole] : []),
      ...(ids > 0 ? [brokers(ids)] : []),
    ];
    return `Не нарисовано: ${formatList('ru', parts)}. Поиск сбоев проверяет весь кластер, а в ссылку и файл попадает только нарисованное.`;
  },
  limited: {
    brokers: 'Брокеры',
    partitions: 'Партиции во всех топиках',
    producers: 'Продюсеры',
    consumers: 'Консьюмеры',
    records: 'Записи',
    characters: 'Символы в ключах, значениях и заголовках',
    steps: 'Шаги и действия',
    marks: 'Метки',
    events: 'События модели в одной ветке',
    branches: 'Ветки',
  },
  views: 'Подробности эксперимента',
  tabs: {
    story: 'Ход эксперимента',
    differences: 'Различия',
    logs: 'Логи и группы',
    setup: 'Кластер и настройки',
    script: 'Сценарий',
    search: 'Поиск сбоев',
    scene: 'Сцена и встраивание',
    text: 'YAML',
  },
  dialogs: {
    library: { button: 'Примеры и файлы', title: 'Примеры, файлы и ваши эксперименты' },
    import: { button: 'Свой кластер', title: 'Импорт своего кластера' },
  },
  presets: {
    'three-racks': {
      title: 'Три стойки',
      text: 'Обычный совет: три реплики, min ISR 2, acks=all. Сколько сбоев он выдержит?',
    },
    'leader-only': {
      title: 'Верим одному лидеру',
      text: 'acks=1. Изолируйте лидера и посмотрите, что станет с подтверждёнными записями.',
    },
    'shared-rack': {
      title: 'Все копии в одной стойке',
      text: 'Настройки верные, размещение нет. Обесточьте стойку a.',
    },
    'nine-brokers': { title: 'Девять брокеров', text: 'Три топика защищены по-разному. Какой пострадает первым?' },
    groups: { title: 'Группы консьюмеров', text: 'Двое делят топик, третий не успевает. Уроните одного из двоих.' },
    quorum: {
      title: 'Кворум контроллеров',
      text: 'Реплики в трёх стойках, но два контроллера из трёх в одной. Обесточьте стойку a и сравните со стойкой b.',
    },
    transactions: {
      title: 'Транзакции',
      text: 'Открытая транзакция задерживает read_committed. Закоммитьте её, отмените или уроните продюсер.',
    },
    empty: { title: 'С чистого листа', text: 'Один брокер, один топик и продюсер. Остальное соберите сами.' },
  },
  library: {
    examples: 'Начать с примера',
    file: 'Файл эксперимента',
    saved: 'Ваши эксперименты',
    keeping:
      'Всё, что вы меняете, само сохраняется в этом браузере и остаётся здесь, когда вы открываете что-то другое.',
    newer: 'Часть экспериментов сохранена более новой версией курса. Они целы, но открыть их можно только в ней.',
    current: 'открыт сейчас',
    confirm: 'Удалить навсегда',
    size: (count: number, branches: number) => `${brokers(count)}, ${counted(branches, 'ветка', 'ветки', 'веток')}`,
    remove: (name: string) => `Удалить эксперимент ${name}`,
  },
  notices: {
    unchanged: 'На экране всё осталось как было.',
    copied: 'Это копия ветки. Поменяйте настройку или устройте сбой, а затем сравните с исходной.',
    shelved: 'Прежний эксперимент сохранён: он в «Примерах и файлах».',
    found: 'Найденный сценарий идёт в отдельной ветке.',
    claims: 'Прогон не выполняет условий из expect: offset-zero run завершится с ошибкой.',
    showClaims: 'Показать',
    applied: 'Исправление внесено в вашу ветку. Его можно отменить, как любую правку.',
    backToSearch: 'К итогам поиска',
    fixed: 'Исправление внесено в новую ветку. Рядом тот же сценарий без него.',
    tab: 'Браузер запрещает хранить данные, поэтому эксперимент пропадёт вместе с вкладкой. Сохраните файл или ссылку.',
    full: 'В хранилище браузера нет места, и эксперимент не сохранён. Удалите старые эксперименты или сохраните файл.',
    forked: (from: string, to: string) =>
      `Вы вмешались в прошлое, и появилась ветка ${to}. Прежний ход событий остался в ветке ${from}.`,
  },
  waiting: {
    title: 'Считаем длинный прогон',
    used: 'Израсходовано от лимита событий',
    cancel: 'Отменить',
    cancelled: 'Расчёт отменён.',
  },
  branches: {
    title: 'Ветки',
    fork: '+ Ветка',
    comparison: 'Сравнение веток',
    choose: 'Сравнить…',
    apart: 'Не сравнивать',
    undo: 'Отменить (Ctrl+Z)',
    redo: 'Вернуть (Ctrl+Shift+Z)',
    name: (letter: string) => `Ветка ${letter}`,
    compareWith: (letter: string) => `Сравнить с ${letter}`,
    remove: (letter: string) => `Удалить ветку ${letter}`,
  },
  board: {
    broker: 'Брокер',
    running: 'работает',
    network: 'Сеть',
    rack: (name: string) => `Стойка ${name}`,
    partition: (name: string) => `Партиция ${name}`,
    link: (link: readonly number[]) => `Связь ${link.join('–')}`,
    transaction: (id: string, stage: TransactionStage) => `Транзакция ${id}: ${STAGES[stage]}`,
  },
  inspector: {
    playsOn: 'Сразу пустить время',
    submit: 'Выполнить',
    unnoticed: 'контроллер ещё не заметил сбоя',
    linksTo: 'Связь с другим узлом',
    chooseLink: 'Выберите связь между узлами',
    linkWell: 'Связь исправна.',
    linkCut: 'Связь оборвана.',
    notMember: 'Сейчас не состоит в группе.',
    logs: 'Логи целиком',
    settings: {
      broker: 'Настройки брокеров',
      topic: 'Настройки топика',
      producer: 'Настройки продюсера',
      consumer: 'Настройки консьюмера',
    } satisfies Record<SettingLevel, string>,
    transaction: {
      uninitialised: 'Транзакций ещё не было. Вне транзакции send бросает исключение.',
      initialising: 'Ждёт ответа координатора транзакций.',
      ready: 'Открытой транзакции нет. Вне транзакции send бросает исключение.',
      open: 'Продюсер считает транзакцию открытой.',
      committing: 'Ждёт ответа на коммит транзакции.',
      aborting: 'Ждёт ответа на отмену транзакции.',
      abortable: 'После ошибки транзакцию можно только отменить.',
      fatal: 'Неустранимая ошибка: поможет только новый экземпляр продюсера.',
    } satisfies Record<NonNullable<ProducerView['transaction']>['status'], string>,
    voter: (role: string, epoch: number) => `контроллер: ${role}, эпоха ${epoch}`,
    coordinates: (names: string[]) => `координатор для ${formatList('ru', names)}`,
    holds: (replicas: number, leaders: number) => `реплик: ${replicas}, из них лидеров: ${leaders}`,
    rack: (ids: number[]) =>
      ids.length > 1
        ? `Сбой настигнет узлы ${formatList('ru', ids)} одновременно.`
        : `В этой стойке только узел ${ids[0]}.`,
    linkSlow: (delay: string) => `Задержка ${delay} в каждую сторону.`,
    sent: (sent: number, pending: number, failed: number) =>
      `Отправлено: ${sent}, ждут ответа: ${pending}, с ошибкой: ${failed}.`,
    reading: (topic: string, partitions: string[], unread: number) =>
      `Партиции топика ${topic}: ${partitions.join(', ') || 'не назначены'}. Не прочитано записей: ${unread}.`,
  },
  actions,
  fields: {
    name: 'Имя',
    rack: 'Стойка',
    topic: 'Топик',
    consumer: 'Консьюмер',
    partition: 'Партиция',
    partitions: 'Число партиций',
    factor: 'Фактор репликации',
    replicas: 'Брокеры, через запятую',
    count: 'Сколько',
    every: 'Интервал, мс',
    size: 'Размер, байт',
    delay: 'Задержка, мс',
    stallFor: 'На сколько, мс',
    perRecord: 'На одну запись, мс',
    seekTo: 'Куда',
    offset: 'Оффсет',
    ago: 'Назад на, мс',
    setting: 'Настройка',
    newValue: 'Новое значение',
    total: 'Всего партиций',
    seekTargets: { earliest: 'в начало', latest: 'в конец', offset: 'на оффсет', ago: 'по времени' },
  },
  setup: {
    cluster: 'Кластер',
    effect:
      'После каждой правки эксперимент пересчитывается с начала, с теми же сбоями. Чтобы сравнить «до» и «после», сначала создайте ветку.',
    addBroker: '+ Брокер',
    spread: 'Разложить реплики заново',
    placement: 'Брокеры каждой партиции; первый — предпочтительный лидер',
    elr: '1 — ELR включён, как в кластерах, созданных на Kafka 4.1 и новее. 0 — выключен, как по умолчанию в созданных раньше.',
    seed: 'Не настройка Kafka: от этого числа зависят задержки сети и случайный выбор в модели.',
    group:
      'Консьюмеры с одним group.id делят партиции между собой. Топик, протокол и стратегия назначения меняются здесь для всей группы.',
    quorum: {
      title: 'Кворум контроллеров',
      absent: 'Пока кворума нет, контроллер стоит в стороне от сбоев.',
      present: 'Первый в списке активен в начале эксперимента. Чтобы устроить сбой, нажмите на контроллер на схеме.',
      add: { dedicated: '+ Кворум на отдельных узлах', combined: '+ Кворум на брокерах' },
      addVoter: { dedicated: '+ Отдельный контроллер', combined: '+ Контроллер на брокере' },
      remove: 'Убрать кворум',
      alsoBroker: 'Один процесс с брокером',
      voter: (id: number) => `Контроллер ${id}`,
      removeVoter: (id: number) => `Убрать контроллер ${id} из кворума`,
    },
    coordinators: {
      title: 'Координаторы групп и транзакций',
      about: 'Координатор живёт на лидере партиции служебного топика. Пока топика нет, он стоит в стороне от сбоев.',
      open: (topic: string) => `Настроить ${topic}`,
    },
    makeTransactional: 'Включить транзакции',
    makePlain: 'Выключить транзакции',
    transactional:
      'Нажмите на продюсер на схеме, чтобы начать, закоммитить или отменить транзакцию. Забытую транзакцию координатор отменит по тайм-ауту.',
    reset: 'Вернуть значение по умолчанию',
    kinds: {
      topic: { plural: 'Топики', add: 'Добавить топик', remove: 'Удалить топик' },
      producer: { plural: 'Продюсеры', add: 'Добавить продюсер', remove: 'Удалить продюсер' },
      consumer: { plural: 'Консьюмеры', add: 'Добавить консьюмер', remove: 'Удалить консьюмер' },
    } satisfies Record<Exclude<SettingLevel, 'broker'>, unknown>,
    brokers,
    removeBroker: (id: number) => `Удалить брокер ${id}`,
    idle: (ids: number[]) =>
      `На ${ids.length > 1 ? 'брокерах' : 'брокере'} ${formatList('ru', ids)} нет реплик: Kafka сама их не переносит. Разложите реплики заново или добавьте партиций.`,
    writeTo: (topic: string) => `Постоянно писать в ${topic}`,
    writesTo: (topic: string) => `Уже пишет в ${topic}`,
  },
  groups: {
    title: (group: string, isRebalancing: boolean) => `Группа ${group}${isRebalancing ? ': идёт ребалансировка' : ''}`,
    coordinator: (broker: number | null) => (broker === null ? 'координатора нет' : `координатор — брокер ${broker}`),
    columns: ['Партиция', 'Читает', 'Позиция', 'Коммит', 'Лаг'] satisfies [
      partition: string,
      owner: string,
      position: string,
      commit: string,
      lag: string,
    ],
  },
  script: {
    actions: 'Ваши действия',
    noActions: 'Пока ни одного. Нажмите на что-нибудь на схеме.',
    steps: 'Шаги эксперимента, по порядку',
    noSteps: 'Шагов нет: происходит только то, что делаете вы.',
    remove: 'Убрать из сценария',
  },
  differences: {
    causes: 'Что сделано по-разному',
    same: 'Пока ничего. Поменяйте настройку или устройте сбой в одной из веток.',
    setting: 'Настройка',
    parting: 'Где ветки расходятся',
    nothingMore: 'Больше ничего не происходит.',
    outcome: 'Итог к концу эксперимента',
    records: 'Записи',
    measures: {
      sent: 'Отправлено',
      acked: 'Подтверждено продюсеру',
      failed: 'Завершилось ошибкой',
      pending: 'Ещё ждёт ответа',
      lost: 'Потеряно',
      duplicated: 'Задвоено',
      reordered: 'Не по порядку',
      unavailable: 'Недоступно',
      aborted: 'Отменено с транзакцией',
      open: 'В открытой транзакции',
      withheld: 'Скрыто от read_committed',
      abandoned: 'Без ответа: продюсер упал',
      read: 'Прочитано',
      'read-twice': 'Прочитано повторно',
      skipped: 'Пропущено консьюмером',
      expired: 'Удалено политикой хранения',
      compacted: 'Вытеснено компакцией',
      slowestMs: 'Самое долгое ожидание ответа',
    },
    faredDifferently: (count: number, shown: number) =>
      `Записи с разной судьбой: ${shown < count ? `${shown} из ${count}` : count}`,
  },
};
