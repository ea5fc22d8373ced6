import type { FactOf, QuorumFactType } from '@offset-zero/sim';
import { formatDuration, formatList } from '../format.ts';

const time = (ms: number): string => formatDuration('ru', ms);
const list = (ids: readonly number[]): string => formatList('ru', ids);
const offsets = (from: number, to: number): string =>
  to - from === 1 ? `оффсет ${from}` : `оффсеты ${from}–${to - 1}`;

export const ruQuorum: { [Type in QuorumFactType]: (fact: FactOf<Type>) => string } = {
  'controller-down': (f) =>
    ({
      stop: `Контроллер ${f.controller} остановлен.`,
      kill: `Процесс контроллера ${f.controller} убит.`,
      'power-off': `У контроллера ${f.controller} пропадает питание. Лог метаданных уже на диске.`,
      wipe: `Контроллер ${f.controller} выходит из строя вместе со своей копией лога метаданных.`,
      'fatal-error': `Контроллер ${f.controller} падает с ошибкой: другие всё ещё считают его лидером, а он после потери диска этого не помнит.`,
      'registration-timeout': `Контроллер ${f.controller} завершает работу вместе с брокером: у них один процесс.`,
    })[f.how],
  'controller-up': (f) =>
    `Контроллер ${f.controller} запущен. ${f.logEndOffset > 0 ? `На его диске эпоха ${f.epoch} и конец лога ${f.logEndOffset}` : 'Его диск пуст'}.`,
  'controller-isolated': (f) => `Контроллер ${f.controller} отрезан от остальных узлов.`,
  'controller-reconnected': (f) => `Изоляция контроллера ${f.controller} снята.`,
  'pre-vote-started': (f) =>
    `Контроллер ${f.controller} ${
      {
        'leader-silent': 'не слышит лидера кворума',
        'leader-resigned': 'узнал об уходе лидера кворума',
        'no-leader': 'не дождался лидера кворума',
      }[f.reason]
    } и спрашивает, проголосуют ли за него (pre-vote).`,
  'pre-vote-failed': (f) =>
    `Контроллеру ${f.controller} не хватает голосов: есть ${f.granted}, нужно ${f.needed}. Он продолжает спрашивать, не повышая эпоху.`,
  'vote-requested': (f) => `Контроллер ${f.controller} начинает эпоху ${f.epoch}, голосует за себя и просит голоса.`,
  'vote-granted': (f) => `Контроллер ${f.controller} отдаёт голос в эпохе ${f.epoch} контроллеру ${f.candidate}.`,
  'controller-elected': (f) =>
    `Контроллер ${f.controller} избран лидером кворума в эпохе ${f.epoch}. За него: ${list(f.votes)}.`,
  'controller-activated': (f) =>
    `Контроллер ${f.controller} восстановил состояние по логу и стал активным. Сессии брокеров (${time(f.sessionTimeoutMs)}) отсчитываются заново.`,
  'controller-resigned': (f) =>
    `Контроллер ${f.controller} больше не лидер кворума: ${
      {
        'no-majority': 'он не слышит большинства',
        shutdown: 'он останавливается и предупреждает остальных',
        'newer-epoch': 'началась новая эпоха',
      }[f.reason]
    }.`,
  'metadata-appended': (f) =>
    `Контроллер ${f.controller} пишет решение в лог метаданных (${offsets(f.from, f.to)}). Оно вступит в силу, только когда его сохранит большинство.`,
  'metadata-committed': (f) =>
    `В логе метаданных закоммичено всё до оффсета ${f.to}: копии есть у большинства (${list(f.holders)}).`,
  'metadata-truncated': (f) =>
    `Контроллер ${f.controller} отбрасывает незакоммиченный хвост лога метаданных (${offsets(f.to, f.from)}). Эти записи так и не вступили в силу.`,
  'controller-found': (f) => `Брокер ${f.broker} узнаёт, что активный контроллер — ${f.controller}.`,
  'admin-timed-out': (f) => `Активный контроллер не ответил на команду ${f.step} за ${time(f.timeoutMs)}.`,
  'shutdown-timed-out': (f) =>
    `Брокер ${f.broker} ждал разрешения контроллера ${time(f.timeoutMs)} и останавливается без него.`,
  'no-active-controller': () => 'Активного контроллера сейчас нет, поэтому шаг его не затрагивает.',
};
