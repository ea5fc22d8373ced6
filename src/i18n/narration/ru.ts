import type { FactOf } from '@offset-zero/sim';
import { formatDuration, formatList } from '../format.ts';
import { counted } from '../russian.ts';
import { ruQuorum } from './ru-quorum.ts';
import { transactionsRu } from './ru-transactions.ts';
import type { RecordNames, Sentences } from './sentences.ts';

const time = (ms: number): string => formatDuration('ru', ms);
const set = (ids: readonly number[]): string => (ids.length > 0 ? formatList('ru', ids) : 'пусто');
const by = (count: number, one: string, several: string): string => (count === 1 ? one : several);
const brokers = (ids: readonly number[]): string => `${by(ids.length, 'брокер', 'брокеры')} ${set(ids)}`;
const ofBrokers = (ids: readonly number[]): string => `${by(ids.length, 'брокера', 'брокеров')} ${set(ids)}`;

const between = ({ link, toController }: FactOf<'link-cut' | 'link-slowed' | 'link-healed'>): string =>
  `между ${toController ? 'узлами' : 'брокерами'} ${set(link)}`;

/** Quoted values don't decline, so they fit any case. */
function named({ count, names, isRange }: RecordNames): string {
  if (count === 0) return 'служебные записи';
  const quoted = names.map((name) => `«${name}»`);
  return isRange ? `${quoted.join(' … ')} (${count}\u00a0шт.)` : formatList('ru', quoted);
}

function copies({ holders, broker }: FactOf<'send-acked'>): string {
  return holders.length > 1
    ? `В момент ответа копии были у ${ofBrokers(holders)}.`
    : `Брокер ${broker} ответил, имея единственную копию.`;
}

const ELECTION_BASES = {
  isr: 'он первый по порядку реплик среди участников ISR, которых контроллер считает живыми',
  elr: 'ISR пуст, но он в ELR и хранит всё закоммиченное',
  preferred: 'он первый в списке реплик и входит в ISR',
  'last-in-isr': 'он оставался в ISR последним. Без ELR контроллер верит ему и после аварии, хотя лог мог пострадать',
  'last-known-leader': 'ISR и ELR пусты, а он был лидером последним. Его лог может быть неполным',
  unclean: 'это unclean-выборы, он просто первый из тех, кого контроллер считает живыми. Его лог может быть неполным',
};

const LOSS_REASONS = {
  'not-on-new-leader': 'в логе лидера копии нет, а остальные реплики равняются на него',
  'no-copy-left': 'не осталось ни одной копии',
  'never-appended': 'до лога дело не дошло, а повтора при acks=0 не бывает',
  'hidden-by-abort':
    'транзакция закоммичена, но маркера COMMIT в логе нет, и более поздний маркер ABORT скрыл её от консьюмеров с read_committed',
  'taken-by-deposed-leader': 'писал брокер, который уже не лидер',
};

const ERASURES = {
  'power-off': 'лидер сам лишился копии при отключении питания, а остальные реплики равняются на него',
  wipe: 'лидер сам лишился копии вместе с диском, а остальные реплики равняются на него',
};

/** A new kind of fact is a type error here until both languages can tell it. */
export const ru: Sentences = {
  ...ruQuorum,
  ...transactionsRu(named),
  'record-sent': (f, r) => `Продюсер ${f.producer} отправляет ${named(r)} в ${f.partition}.`,
  'send-blocked': (f, r, isReplicated) =>
    `Продюсер ${f.producer} держит ${named(r)} в буфере: ${f.leader === null ? (isReplicated ? `он не знает лидера ${f.partition}` : `${f.partition} недоступна`) : `брокер ${f.leader} не отвечает`}.`,
  'request-sent': (f, r) =>
    f.attempt === 1
      ? `Запрос с ${named(r)} уходит брокеру ${f.broker}, acks=${f.acks}.`
      : `Продюсер снова шлёт ${named(r)} брокеру ${f.broker}, попытка ${f.attempt}.`,
  appended: (f, r) =>
    `Брокер ${f.broker} дописывает ${named(r)} в лог ${by(r.count, 'под оффсетом', 'с оффсета')} ${f.offset}` +
    (f.awaiting.length > 0
      ? ` и не отвечает, пока нет ${by(f.awaiting.length, 'копии', 'копий')} у ${ofBrokers(f.awaiting)}.`
      : '.'),
  'append-refused': (f, r) =>
    `Брокер ${f.broker} не принимает ${named(r)}: ` +
    (f.error === 'NotEnoughReplicasException'
      ? `в ISR ${counted(f.isr.length, 'реплика', 'реплики', 'реплик')}, а нужно не меньше ${f.minIsr}.`
      : f.error === 'NotLeaderOrFollowerException'
        ? 'он не лидер этой партиции.'
        : `${f.error}.`),
  'duplicate-recognised': (f, r) =>
    `Брокер ${f.broker} узнаёт повтор по номеру ${f.sequence} и не пишет ${named(r)} второй раз: оффсет остаётся ${f.offset}.`,
  'response-dropped': (f) => `Ответ брокера ${f.broker} продюсеру ${f.producer} пропадает, соединение рвётся.`,
  'attempt-failed': (f, r) => `Попытка ${f.attempt} для ${named(r)} не удалась: ${f.error}. Продюсер будет повторять.`,
  'send-acked': (f, r, isReplicated) =>
    `Продюсер ${f.producer} получает подтверждение для ${named(r)} через ${time(f.latencyMs)}.${isReplicated ? ` ${copies(f)}` : ''}`,
  'send-unconfirmed': (f, r) =>
    `Продюсер ${f.producer} отдал ${named(r)} в сеть и считает дело сделанным: при acks=0 ответа не будет.`,
  'buffer-full': (f, r) =>
    `Буфер продюсера ${f.producer} полон: вызов send для ${named(r)} ждёт свободной памяти, а с ним и приложение.`,
  'send-failed': (f, r) =>
    `Отправка ${named(r)} завершается ошибкой ${f.error}: ` +
    {
      'delivery-timeout': `прошло ${time(f.afterMs)}, истёк delivery.timeout.ms.`,
      'block-timeout': `за ${time(f.afterMs)} (max.block.ms) место в буфере не освободилось.`,
      'no-retries-left': 'повторов больше не осталось.',
      'not-retriable': 'повтор тут не поможет.',
      'transaction-over': 'у продюсера нет транзакции, которую ещё можно закоммитить.',
    }[f.reason],
  'record-lost': (f, r, _, erasure) =>
    `${by(r.count, 'Потеряна запись', 'Потеряны записи')} ${named(r)}: ${erasure && f.reason === 'not-on-new-leader' ? ERASURES[erasure] : LOSS_REASONS[f.reason]}.`,

  replicated: (f, r) => `Фолловер ${f.broker} получает ${named(r)} в ответ на свой fetch-запрос.`,
  'follower-reported': (f) =>
    `Фолловер ${f.follower} просит оффсет ${f.offset}. Так лидер ${f.broker} узнаёт, где кончается лог фолловера.`,
  'watermark-advanced': (f, r) =>
    `High watermark поднимается до ${f.to}${r.count > 0 ? `: весь ISR получил ${named(r)}, теперь это видно консьюмерам.` : '.'}`,
  'watermark-held': (f) =>
    `High watermark стоит на ${f.watermark}: в ISR ${counted(f.isr.length, 'реплика', 'реплики', 'реплик')} при min ISR ${f.minIsr}. Пока это так, новых записей консьюмеры не увидят.`,
  'watermark-learned': (f) => `Фолловер ${f.broker} узнаёт из ответа лидера, что high watermark равен ${f.to}.`,
  'follower-lagging': (f) =>
    `Фолловер ${f.follower} не может догнать лидера уже ${time(f.lagMs)} при лимите ${time(f.limitMs)}. Лидер просит исключить его из ISR.`,
  'follower-caught-up': (f) => `Фолловер ${f.follower} дошёл до оффсета ${f.offset}. Лидер просит вернуть его в ISR.`,
  truncated: (f, r) =>
    ({
      diverged: `Брокер ${f.broker} усекает лог до оффсета ${f.to} и выбрасывает ${named(r)}: здесь его лог расходится с логом лидера.`,
      'behind-log-start': `Брокер ${f.broker} начинает лог заново с оффсета ${f.to}: более старого у лидера уже нет.`,
      'power-off': `Брокер ${f.broker} теряет ${named(r)}: данные были только в page cache.`,
      wipe: `Вместе с диском брокер ${f.broker} теряет ${named(r)}.`,
    })[f.reason],

  'isr-changed': (f) => {
    const change =
      f.added.length > 0
        ? `В ISR партиции ${f.partition} ${by(f.added.length, 'входит', 'входят')} ${brokers(f.added)}`
        : `Из ISR партиции ${f.partition} ${by(f.removed.length, 'выбывает', 'выбывают')} ${brokers(f.removed)}`;
    if (f.isr.length === 0) return `${change}. ISR пуст.`;
    const instead = f.added.length > 0 && f.removed.length > 0 ? ` вместо ${ofBrokers(f.removed)}` : '';
    return `${change}${instead}. Состав: ${set(f.isr)}${f.isr.length < f.minIsr ? `, это меньше min ISR (${f.minIsr})` : ''}.`;
  },
  'elr-changed': (f) =>
    f.added.length > 0
      ? `В ELR, запас кандидатов в лидеры, ${by(f.added.length, 'попадает', 'попадают')} ${brokers(f.added)}: всё закоммиченное туда дошло.`
      : `Из ELR ${by(f.removed.length, 'выбывает', 'выбывают')} ${brokers(f.removed)}` +
        (f.reason === 'unclean-restart' ? ': после аварии логу нельзя доверять.' : '.'),
  'leader-elected': (f) =>
    `Лидером ${f.partition} становится брокер ${f.leader} (эпоха ${f.epoch}): ${ELECTION_BASES[f.basis]}.`,
  'partition-offline': (f, _, isReplicated) =>
    isReplicated
      ? `У ${f.partition} нет лидера: выбрать некого.`
      : `Партиция ${f.partition} осталась без брокера: она была только на брокере ${f.previous}.`,
  'election-refused': (f) =>
    `Выборы для ${f.partition} ${f.reason === 'not-needed' ? 'не нужны: лидер уже на месте' : 'не состоялись: нет подходящей реплики'}.`,

  'broker-stopping': (f) => `Брокер ${f.broker} начинает штатную остановку.`,
  'broker-down': (f, _, isReplicated) =>
    ({
      stop: `Брокер ${f.broker} остановлен.`,
      kill: `Процесс брокера ${f.broker} убит.${isReplicated ? ' Контроллер узнает об этом не сразу.' : ''}`,
      'power-off': `У брокера ${f.broker} пропадает питание.`,
      wipe: `Брокер ${f.broker} выходит из строя вместе с диском.`,
      'fatal-error': `Процесс брокера ${f.broker} завершается из-за ошибки в его контроллере.`,
      'registration-timeout': `Брокер ${f.broker} не смог связаться с контроллером и завершает работу.`,
    })[f.how],
  'broker-fenced': (f) =>
    `Брокер ${f.broker} молчит ${time(f.silentMs)} при тайм-ауте ${time(f.timeoutMs)}. Контроллер считает его выбывшим.`,
  'broker-starting': (f) => `Брокер ${f.broker} запускается.`,
  'registration-refused': (f) =>
    `Брокер ${f.broker} ждёт, пока у контроллера истечёт его прежняя сессия (${time(f.timeoutMs)}).`,
  'broker-registered': (f) =>
    `Брокер ${f.broker} регистрируется у контроллера после ${f.cleanShutdown ? 'штатной остановки' : 'аварийного завершения'}.`,
  'broker-up': (f) => `Брокер ${f.broker} снова в строю.`,
  'broker-isolated': (f) => `Брокер ${f.broker} отрезан от других брокеров и контроллера, но не от клиентов.`,
  'broker-reconnected': (f) => `Изоляция брокера ${f.broker} снята.`,
  'link-cut': (f) => `Связь ${between(f)} оборвана.`,
  'link-slowed': (f) => `Связь ${between(f)} замедлена на ${time(f.delayMs)} в каждую сторону.`,
  'link-healed': (f) => `Сбой сети ${between(f)} устранён.`,

  'segment-rolled': (f) =>
    `Брокер ${f.broker} открывает сегмент с оффсета ${f.baseOffset}: ` +
    {
      size: 'батч не помещается в прежний.',
      time: 'с первой записи прежнего прошло, судя по меткам времени, больше segment.ms.',
      'all-expired': 'прежний устарел целиком.',
    }[f.reason],
  'segment-deleted': (f, r) =>
    `Брокер ${f.broker} удаляет сегмент ${f.baseOffset}${r.count > 0 ? ` с ${named(r)}` : ''}: ` +
    {
      time: 'даже самая свежая запись в нём старше retention.ms.',
      size: 'и без него в логе не меньше retention.bytes.',
      'log-start': 'лидер его уже удалил.',
    }[f.reason],
  'log-compacted': (f, r) =>
    `Компакция на брокере ${f.broker} проходит лог до оффсета ${f.upToOffset} и ${r.count > 0 ? `убирает ${named(r)}` : 'ничего не убирает'}.`,

  'consumer-joined': (f) => `Консьюмер ${f.consumer} вступает в группу ${f.group}.`,
  'consumer-left': (f) =>
    ({
      closed: `Консьюмер ${f.consumer} закрывается и выходит из группы ${f.group}.`,
      'session-expired': `Сессия консьюмера ${f.consumer} истекла, его исключают из группы ${f.group}.`,
      'poll-overdue': `Консьюмер ${f.consumer} опоздал с вызовом poll и выбывает из группы ${f.group}.`,
      'rebalance-timeout': `Консьюмер ${f.consumer} не успел к ребалансировке, его исключают из группы ${f.group}.`,
    })[f.reason],
  'consumer-stalled': (f) => `Приложение консьюмера ${f.consumer} зависает и ${time(f.forMs)} не вызывает poll.`,
  'poll-overdue': (f) =>
    `Консьюмер ${f.consumer} не вызвал poll за max.poll.interval.ms (${time(f.limitMs)}) и перестаёт слать heartbeat.`,
  'static-member-closed': (f) =>
    `Статический участник ${f.consumer} закрывается. Группа держит его место до тайм-аута сессии (${time(f.sessionTimeoutMs)}).`,
  'member-replaced': (f) => `Консьюмер ${f.consumer} занимает в группе ${f.group} место экземпляра ${f.instanceId}.`,
  'partitions-lost': (f) =>
    `Консьюмер ${f.consumer} узнаёт, что выбыл из группы, и теряет ${formatList('ru', f.partitions)} без коммита.`,
  'consumer-crashed': (f) =>
    `Консьюмер ${f.consumer} падает. Группа заметит это по тайм-ауту сессии (${time(f.sessionTimeoutMs)}).`,
  'rebalance-started': (f) =>
    `В группе ${f.group} ребалансировка: ` +
    {
      joined: 'пришёл новый участник.',
      left: 'участник выбыл.',
      'partitions-added': 'в топике прибавилось партиций.',
      handover: 'освободившиеся партиции нужно раздать.',
    }[f.reason],
  'partitions-revoked': (f) => `Консьюмер ${f.consumer} отдаёт ${formatList('ru', f.partitions)}.`,
  'partitions-assigned': (f) =>
    f.partitions.length > 0
      ? `За консьюмером ${f.consumer} теперь ${formatList('ru', f.partitions)}.`
      : `Консьюмеру ${f.consumer} не досталось ни одной партиции.`,
  'position-set': (f) =>
    `Консьюмер ${f.consumer} будет читать ${f.partition} с оффсета ${f.to}: ` +
    {
      committed: 'его закоммитила группа.',
      'no-commit': `коммита у группы нет, действует auto.offset.reset=${f.target}.`,
      'out-of-range': `оффсета ${f.from} в логе нет, действует auto.offset.reset=${f.target}.`,
      truncation: 'дальше лог у нового лидера другой.',
      seek: 'приложение вызвало seek.',
    }[f.reason],
  'records-read': (f, r) => `Консьюмер ${f.consumer} читает ${named(r)} из ${f.partition}.`,
  'records-held': (f, r) => `Консьюмер ${f.consumer} получил из poll ${named(r)}, но ещё не обработал.`,
  'records-abandoned': (f, r) => `Консьюмер ${f.consumer} завершается, так и не обработав ${named(r)}.`,
  'poll-ended': (f) =>
    `Консьюмер ${f.consumer} ${f.count > 0 ? 'больше ничего не видит' : 'не видит ничего нового'}` +
    (f.hidden > 0 ? `, хотя за high watermark есть ещё ${counted(f.hidden, 'запись', 'записи', 'записей')}.` : '.') +
    (f.withheld > 0
      ? ` Открытая транзакция скрывает от него ${counted(f.withheld, 'запись', 'записи', 'записей')}.`
      : ''),
  'offset-committed': (f) =>
    `Консьюмер ${f.consumer} ${f.automatic ? 'автоматически ' : ''}коммитит оффсет ${f.offset} в ${f.partition}: с него группа и продолжит.`,
  'consumer-error': (f) => `Консьюмер ${f.consumer} получает ${f.error}${f.partition ? ` на ${f.partition}` : ''}.`,
  'coordinator-loaded': (f) =>
    `Брокер ${f.broker} стал лидером ${f.partition}, а значит, и координатором группы ${f.group}. Он восстанавливает её по логу: участников — ${f.members}, партиций с коммитом — ${f.commits}.`,
  'coordinator-resigned': (f) =>
    `Брокер ${f.broker} больше не координирует группу ${f.group}. Её участники читают дальше, но без координатора нельзя ни закоммитить оффсет, ни вступить в группу.`,
  'coordinator-found': (f) => `Консьюмер ${f.consumer} находит координатора группы ${f.group}: это брокер ${f.broker}.`,
  'group-write-failed': (f) =>
    `Координатор группы ${f.group}, брокер ${f.broker}, не может записать её состояние в ${f.partition}: ${f.reason === 'refused' ? 'эпоха транзакционного продюсера устарела' : `за ${time(f.timeoutMs)} подтверждения нет, так как ISR меньше min.insync.replicas или реплика отстаёт`}. Коммиты и ребалансировки не проходят.`,
  'offsets-expired': (f) =>
    `Никто в группе ${f.group} не читает ${formatList('ru', f.partitions)}, и срок хранения коммитов (${time(f.retentionMs)}) истёк. Координатор удаляет их: откуда читать, снова решит auto.offset.reset.`,

  'partitions-added': (f) =>
    `В топике ${f.topic} теперь ${counted(f.to, 'партиция', 'партиции', 'партиций')} вместо ${f.from}.`,
  'partitions-refused': (f) =>
    `Контроллер отказывается добавить партиции в топик ${f.topic} (InvalidReplicationFactorException): ` +
    (f.unfenced === 0
      ? 'ни один брокер не может стать лидером.'
      : `реплик нужно ${f.factor}, а брокеров, не считая останавливающихся, только ${f.usable}.`),
  'reassignment-started': (f) =>
    `Начинается перенос реплик ${f.partition}. Цель: ${brokers(f.replicas)}.` +
    (f.adding.length > 0
      ? ` Он завершится, когда в ISR ${by(f.adding.length, 'войдёт', 'войдут')} ${brokers(f.adding)}.`
      : ''),
  'reassignment-completed': (f) =>
    `Перенос завершён: ${f.partition} теперь ${by(f.replicas.length, 'хранит', 'хранят')} ${brokers(f.replicas)}.`,
  'reassignment-cancelled': (f) =>
    `Перенос отменён: ${f.partition} по-прежнему ${by(f.replicas.length, 'хранит', 'хранят')} ${brokers(f.replicas)}.`,
  'reassignment-refused': (f) =>
    ({
      'no-change': `Переносить нечего: список реплик ${f.partition} уже такой.`,
      'none-under-way': `Отменять нечего: реплики ${f.partition} сейчас не переносятся.`,
      'needs-unclean-election': `Перенос ${f.partition} нельзя отменить без unclean-выборов: в ISR нет ни одной из прежних реплик.`,
    })[f.reason],
  'replica-deleted': (f) => `Брокер ${f.broker} удаляет свою копию ${f.partition}: его больше нет в списке реплик.`,
  'topic-altered': (f) =>
    `Топику ${f.topic} задано ${Object.entries(f.settings)
      .map(([name, value]) => `${name}=${value}`)
      .join(', ')}.`,
  marked: (f) => `Контрольная точка ${f.name}.`,
};
