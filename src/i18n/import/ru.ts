import {
  type ClientKind,
  DRAWN,
  type ForeignFormat,
  IMPORT_LIMITS,
  type ImportCause,
  type ImportRemark,
  type InputKind,
  type ListingRemark,
  SERVED_BY,
  type ServingInput,
  type UsedSetting,
} from '@offset-zero/sim';
import { formatList, formatNumber } from '../format.ts';
import { problemMessages } from '../problems/index.ts';
import { counted } from '../russian.ts';

const MOST_BROKERS_NAMED = 12;

const brokers = (count: number): string => counted(count, 'брокер', 'брокера', 'брокеров');
const topics = (count: number): string => counted(count, 'топик', 'топика', 'топиков');
const partitions = (count: number): string => counted(count, 'партиция', 'партиции', 'партиций');
const producers = (count: number): string => counted(count, 'продюсер', 'продюсера', 'продюсеров');

const LIMITS: Record<keyof typeof IMPORT_LIMITS, (limit: number) => string> = {
  files: (limit) => counted(limit, 'файл', 'файла', 'файлов'),
  characters: (limit) => counted(limit, 'знак', 'знака', 'знаков'),
  lines: (limit) => counted(limit, 'строка', 'строки', 'строк'),
  producers,
  partitions,
};

const LISTING: Record<ListingRemark, string> = {
  'isr-shrunk': 'Часть реплик сейчас вне ISR, а эксперимент начнётся с полного ISR',
  'no-leader': 'Есть партиции без лидера, а эксперимент начнётся с исправного кластера',
  'other-leader': 'Лидер сейчас не первая реплика, а в эксперименте им станет первая',
  reassigning: 'Идёт перенос реплик; взято размещение после переноса',
  observers: 'Реплики-наблюдатели (observers) пропущены',
  'being-deleted': 'Топики, помеченные на удаление, пропущены',
  'partitions-missing': 'В выводе есть не все партиции топика',
  'configs-unknown': 'Нет строки с «Configs:», поэтому собственные настройки топика неизвестны',
};

const DESCRIBE = 'вывод kafka-topics.sh --describe';

const SERVING: Record<ServingInput, string> = {
  producer: 'producer.properties или блок «ProducerConfig values:» из лога приложения',
  listing: DESCRIBE,
  'unedited-listing': `${DESCRIBE} без правок`,
  'api-versions': 'вывод kafka-broker-api-versions.sh',
};

const FOREIGN: Record<ForeignFormat, string> = {
  terraform: `Файлы Terraform не читаются. Дайте ${DESCRIBE}.`,
  helm: `Файлы values и шаблоны Helm не читаются. Дайте ${DESCRIBE}.`,
  script: `Топики создаёт скрипт, который не удаётся разобрать. Дайте ${DESCRIBE}.`,
  operator: `Из операторов Kubernetes читается только Strimzi. Дайте ${DESCRIBE}.`,
  compose:
    'Файлы Compose, которые подключают другие или сбрасывают их значения, не объединяются. Дайте вывод docker compose config.',
  kustomize:
    'Этот Kustomization меняет ресурсы или ссылается на файл, которого здесь нет. Добавьте вместо него вывод «kubectl kustomize».',
  redpanda:
    'Репликация в Redpanda устроена иначе, чем в Kafka, и в модели её нет. Оставьте только настройки продюсера.',
};

const CLIENT_DEFAULTS: Record<Exclude<ClientKind, 'java'>, string> = {
  librdkafka: 'Это настройки librdkafka: без enable.idempotence=true идемпотентность выключена.',
  connect: 'Connect выключает идемпотентность, если не задано producer.enable.idempotence=true.',
  'cloud-stream': 'acks не задан, а биндер Spring Cloud Stream в этом случае пишет с acks=1.',
  quarkus: 'acks не задан, а коннектор Kafka в Quarkus в этом случае пишет с acks=1.',
};

function cause(found: ImportCause): string {
  switch (found.code) {
    case 'empty':
      return 'Здесь пусто.';
    case 'unrecognised':
      return 'Не нашлось ни вывода kafka-topics.sh --describe, ни настроек брокера или продюсера.';
    case 'experiment-file':
      return 'Это файл эксперимента. Откройте его через «Примеры и файлы» или вставьте в текстовый редактор.';
    case 'not-text':
      return 'Это не текстовый файл.';
    case 'no-partitions':
      return 'У этого топика нет ни одной строки с партицией. Вставьте вывод kafka-topics.sh --describe целиком.';
    case 'over-limit':
      return `Лимит одного импорта — ${LIMITS[found.limit](IMPORT_LIMITS[found.limit])}. Оставьте только нужное.`;
    case 'broken-row':
      return `Поле «${found.field}:» отсутствует, обрезано или повреждено. Скопируйте строку заново.`;
    case 'listed-twice':
      return `Партиция ${found.partition} уже встречалась с другими репликами. Оставьте один вывод для одного кластера.`;
    case 'wrong-value':
      return `${found.name} принимает ${problemMessages.ru.rule(found.rule)}.`;
    case 'wrong-rack':
      return 'В broker.rack нужно короткое имя из букв, цифр и знаков «._-/:». Проверьте, нет ли «\\» в конце строки.';
    case 'placeholder':
      return `В ${found.name} стоит переменная. Замените её настоящим значением.`;
    case 'rack-without-id':
      return 'Неясно, к какому брокеру из списка топиков относится эта стойка. Добавьте node.id или вывод kafka-broker-api-versions.sh.';
    case 'broken-yaml':
      return 'Здесь ошибка в YAML или JSON. Если это шаблон, дайте файл с уже подставленными значениями.';
    case 'ambiguous-paste':
      return 'Эта настройка может относиться к любому из двух файлов. Добавьте их по отдельности или разделите строкой «---».';
    case 'missing-file':
      return 'Настройки берутся из файла или ConfigMap, которых здесь нет. Добавьте их либо вывод docker compose config или kubectl get configmap NAME -o yaml.';
    case 'two-clusters':
      return 'Этот ресурс относится к другому кластеру Kafka. Оставьте один кластер.';
    case 'unread-setting':
      return `${found.setting === 'replicas' ? 'Список реплик записан' : `Настройка ${found.setting} записана`} в виде, который не удаётся разобрать. Дайте вместо этого ${SERVING[SERVED_BY[found.setting]]}.`;
    case 'foreign-format':
      return FOREIGN[found.format];
    case 'too-few-brokers':
      return `Фактор репликации — ${found.factor}, а в файлах только ${brokers(found.brokers)}. Добавьте остальные брокеры или ${DESCRIBE}.`;
    case 'declared-twice':
      return `В списке топиков у ${found.topic} другое число реплик или другие настройки. Оставьте либо список, либо манифест.`;
    case 'two-racks':
      return `Для брокера ${found.broker} уже указана другая стойка. Проверьте номера брокеров.`;
    case 'too-many-copies':
      return `Фактор репликации ${found.factor} слишком велик: лимит — ${DRAWN.brokers}.`;
    case 'conflict':
      return `С такими настройками Kafka не запустится. ${problemMessages.ru.conflict(found.conflict)}`;
  }
}

function racksUnknown(ids: readonly number[]): string {
  const named =
    ids.length > MOST_BROKERS_NAMED ? `${ids.slice(0, MOST_BROKERS_NAMED).join(', ')}…` : formatList('ru', ids);
  const subject = ids.length === 1 ? `Стойка брокера ${named} неизвестна` : `Стойки брокеров ${named} неизвестны`;
  return `${subject}, поэтому общий отказ стойки учесть нельзя. Добавьте server.properties с broker.rack или вывод kafka-broker-api-versions.sh.`;
}

function remark(found: ImportRemark): string {
  switch (found.code) {
    case 'no-listing':
      return `Списка топиков нет, поэтому создан один по настройкам брокера: ${partitions(found.partitions)}, фактор репликации ${found.factor}, ${brokers(found.brokers)}.`;
    case 'producer-only':
      return 'О кластере ничего не сказано, поэтому взят типовой: три реплики в трёх стойках, min.insync.replicas=2.';
    case 'no-broker-file':
      return 'Настроек брокера нет, поэтому взяты значения Kafka по умолчанию.';
    case 'no-producer':
      return 'Настроек продюсера нет, поэтому взят Java-клиент по умолчанию: acks=all, с идемпотентностью.';
    case 'older-listing':
      return 'В выводе нет ELR, поэтому считается, что его нет и в кластере. Если устарела только утилита, укажите версию Kafka.';
    case 'zookeeper':
      return 'Этот брокер работает с ZooKeeper. Модель следует KRaft, где смена лидера занимает другое время.';
    case 'default-acks':
      return 'acks не задан, поэтому взято all. У Java-клиентов до версии 3.0 по умолчанию acks=1.';
    case 'controller-only':
      return 'Этот узел — только контроллер, поэтому из файла взяты лишь настройки контроллера.';
    case 'consumer-settings':
      return 'Настройки консьюмера пропущены.';
    case 'transactions':
      return 'У транзакций проверяется только топик __transaction_state, если он известен из файлов. В остальном продюсер считается просто идемпотентным.';
    case 'racks-unknown':
      return racksUnknown(found.brokers);
    case 'java-client':
      return 'Неясно, чей это клиент, поэтому взяты значения по умолчанию Java-клиента. Для librdkafka добавьте enable.idempotence=false.';
    case 'client-defaults':
      return CLIENT_DEFAULTS[found.client];
    case 'declared-topics':
      return 'Реплики топиков, которые только объявлены, размещены так, как это сделала бы Kafka. Топики, которых нет в файлах, не проверяются.';
    case 'file-not-given':
      return 'Часть настроек берётся из источника, которого здесь нет. Предполагается, что на результат они не влияют.';
    case 'no-controller-file':
      return 'Файла контроллера нет. При включённом ELR значением по умолчанию для кластера становится min.insync.replicas контроллера; предполагается, что оно такое же, как у брокеров.';
    case 'controller-minimum':
      return `При включённом ELR значением по умолчанию для кластера становится min.insync.replicas контроллера (${found.used}), а значение брокеров (${found.other}) не действует.`;
    case 'older-version':
      return 'Эта Kafka старше версии 4.1, поэтому считается, что ELR выключен.';
    case 'elr-stated':
      return `ELR ${found.isOn ? 'включён' : 'выключен'}: это видно из вывода команды.`;
    case 'elr-by-version':
      return `Считается, что ELR ${found.isOn ? 'включён' : 'выключен'}, как в кластере, созданном на указанной версии.`;
    case 'elr-unknown':
      return 'Неизвестно, включён ли ELR; в эксперименте он включён. Укажите версию Kafka или добавьте вывод kafka-features.sh describe.';
    case 'elr-decides':
      return 'Без ELR результат может быть хуже. Укажите при импорте версию Kafka, добавьте вывод kafka-features.sh describe или задайте eligible.leader.replicas.version в настройках кластера.';
    case 'fragile-quorum':
      return 'Сбой одного узла или одной стойки может остановить кворум контроллеров. Пока он не вернётся, переключений не будет, и сбой любого брокера может остановить приём записей. Кворуму нужны три узла, а если есть зоны — в трёх зонах.';
    case 'quorum-unknown':
      return 'По файлам не видно, кто голосует, поэтому кворум не проверяется. Добавьте controller.quorum.voters или файлы всех контроллеров.';
    case 'voters-assumed':
      return `Списка голосующих контроллеров в файлах нет. Их число принято по найденным контроллерам и адресам: ${found.count}.`;
    case 'voters-unplaced':
      return `Неизвестны стойки голосующих контроллеров (${found.voters.join(', ')}), поэтому каждый считается отдельным узлом, который отказывает в одиночку. Добавьте broker.rack в файл контроллера.`;
    case 'ephemeral-storage':
      return 'Хранилище временное (ephemeral): при замене пода его диск стирается. Эта проверка считает, что диск остановленного брокера сохраняется.';
    case 'topics-missing':
      return `В выводе есть не все топики, не хватает: ${found.count}. Они не проверяются.`;
    case 'profile-left-out':
      return `Профиль «${found.profile}» не активен и пропущен.`;
    case 'not-passed-on':
      return `Spring не передаёт ${found.name} клиенту. Укажите настройку в properties под тем именем, которое она носит в Kafka.`;
    case 'internal-left-out':
      return 'Служебные топики Kafka пропущены, чтобы поместились ваши.';
    case 'broker-not-listed':
      return `У брокера ${found.broker} нет ни одной реплики в списке топиков.`;
    case 'idempotence-off':
      return `Такое значение ${found.because} выключает идемпотентность.${found.because.startsWith('max') ? ' Клиент версии 4.0 и новее с ним не запустится.' : ''}`;
    case 'repeated-key':
      return `${found.name} перекрывает значение из строки ${found.earlierLine}.`;
    case 'brokers-disagree':
      return `У брокеров разные значения ${found.name}. Для всех взято ${found.kept}, а не ${found.other}.`;
    case 'not-in-listing':
      return `Значение ${found.name} взято из файла, но в списке топиков его не видно. Возможно, на работающих брокерах оно не действует.`;
    case 'tidied-value':
      return `У ${found.name} отброшены кавычки, комментарий или знак в конце. В файле .properties они стали бы частью значения.`;
    case 'placeholder-default':
      return `В ${found.name} стоит переменная; взято её значение по умолчанию.`;
    case 'placeholder-unknown':
      return `В ${found.name} стоит переменная, поэтому настройка пропущена.`;
    case 'swallowed-line':
      return `${found.name} не действует: из-за «\\» строкой выше эта строка стала частью другого значения.`;
    case 'misplaced':
      return `${found.name} — настройка ${found.belongsTo === 'broker' ? 'брокера' : 'продюсера'}, и в этом файле она не действует. Если она из другого файла, отделите её строкой «---».`;
    case 'value-out-of-model':
      return `Значение ${found.name} выходит за пределы модели; взято ${found.used}.`;
    case 'misspelt':
      return `Настройку ${found.name} Kafka здесь не читает. Может быть, ${found.nearest}?`;
    case 'skipped-lines':
      return `Пропущены строки без топиков и настроек: ${formatNumber('ru', found.count)}, начиная с этой.`;
    default:
      return `${LISTING[found.code]} (${found.example}${found.count > 1 ? ` и ещё ${formatNumber('ru', found.count - 1)}` : ''}).`;
  }
}

export const ru = {
  intro:
    'Вставьте или перетащите то, что у вас есть: одно из трёх или всё сразу. Подойдут и файлы Compose, Kubernetes, Strimzi, Spring, Quarkus, Connect, librdkafka, и вывод kcat -L.',
  privacy:
    'Текст не покидает браузер и не сохраняется: браузер запомнит только прочитанный из него кластер. Пароли и адреса в эксперимент не попадают.',
  /** What each kind of input gives the picture. */
  gives: {
    listing: 'топики и размещение реплик',
    broker: 'стойки и настройки брокеров',
    producer: 'acks, повторы и идемпотентность',
  } satisfies Record<InputKind, string>,
  kinds: { listing: 'Топики', broker: 'Брокер', producer: 'Продюсер' } satisfies Record<InputKind, string>,
  version: {
    label: 'На какой версии Kafka создан кластер',
    options: { '': 'Определить по файлам', '4.1': '4.1 или новее', '4.0': '4.0 или старее' },
  },
  paste: 'Вывод команды и настройки',
  /** The name of pasted text as a source. */
  pasted: 'Вставленный текст',
  pick: 'Выбрать файлы',
  orDrop: 'или перетащите их сюда',
  example: 'Показать на примере',
  clear: 'Очистить',
  remove: (file: string) => `Убрать ${file}`,
  unreadable: (file: string) => `Не удалось прочитать «${file}». Если это папка, выберите файлы в ней.`,
  place: (file: string, line: number | undefined) => (line === undefined ? file : `${file}, строка ${line}`),
  reading: 'Читаем…',
  refused: 'Импортировать пока нельзя',
  cause,
  remark,
  summary: (...counts: [brokers: number, topics: number, partitions: number, producers: number]) =>
    [brokers, topics, partitions, producers].map((word, index) => word(counts[index] ?? 0)).join(' · '),
  read: 'Что прочитано',
  warnings: 'Обратите внимание',
  assumptions: 'Допущения и пропуски',
  used: 'Учтённые настройки',
  levels: { broker: 'брокер', topic: 'топик', producer: 'продюсер' } satisfies Record<UsedSetting['level'], string>,
  unmodelled: 'Настройки, которых нет в модели',
  unmodelledHint: 'На эксперимент они не влияют. Их значения отброшены.',
  more: (count: number) => `и ещё ${formatNumber('ru', count)}`,
  shapes: {
    title: 'Какие партиции показать?',
    hint: (mostBrokers: number, mostPartitions: number) =>
      `Целиком кластер не поместится: лимит — ${brokers(mostBrokers)} и ${partitions(mostPartitions)}. Партиции с одинаковым размещением и настройками надёжности считаются однотипными. От каждого выбранного типа в эксперимент попадёт одна партиция; нумерация начнётся с нуля. Поиск сбоев проверит все типы, что бы вы ни выбрали.`,
    factor: (factor: number) => counted(factor, 'реплика', 'реплики', 'реплик'),
    /** Null if a rack is unknown. */
    racks: (spread: readonly number[] | null): string => {
      if (!spread) return 'стойки неизвестны';
      return spread.length === 1 ? 'одна стойка' : `по стойкам: ${spread.join('+')}`;
    },
    count: (partitionCount: number, topicCount: number) =>
      `${partitions(partitionCount)} в ${counted(topicCount, 'топике', 'топиках', 'топиках')}`,
    internal: 'служебные',
    showMore: 'Показать ещё',
    noneChosen: 'Выберите хотя бы один тип.',
    tooMany: (mostBrokers: number, mostPartitions: number) =>
      `Вместе они не поместятся: лимит — ${brokers(mostBrokers)} и ${partitions(mostPartitions)}. Снимите часть отметок.`,
  },
  open: 'Открыть кластер',
};
