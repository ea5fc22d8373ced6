import { formatDuration, formatList } from '../format.ts';
import type { RecordNames, Sentences } from './sentences.ts';

const time = (ms: number): string => formatDuration('ru', ms);
const MARKERS = { commit: 'маркер COMMIT', abort: 'маркер ABORT' };
const CALLS = {
  begin: 'начать транзакцию',
  commit: 'закоммитить транзакцию',
  abort: 'отменить транзакцию',
  'send-offsets': 'добавить оффсеты в транзакцию',
};

export const transactionsRu = (named: (records: RecordNames) => string) =>
  ({
    'producer-crashed': (f) =>
      `Продюсер ${f.producer} падает, никого не предупредив. Вместо него запускается новый экземпляр.`,
    'send-abandoned': (f, r) => `Продюсер ${f.producer} уже не узнает, что стало с ${named(r)}, и повторять не будет.`,
    'producer-initialised': (f) =>
      `Продюсер ${f.producer} получает для transactional.id ${f.transactionalId} эпоху ${f.epoch}. Запросы с более старой эпохой теперь отклоняются.`,
    'transaction-begun': (f) => `Продюсер ${f.producer} начинает транзакцию. Брокеры узнают о ней с первой записью.`,
    'transaction-extended': (f) =>
      `Координатор добавляет ${formatList('ru', f.partitions)} в транзакцию ${f.transactionalId}. На всю транзакцию отведено ${time(f.timeoutMs)}.`,
    'transaction-append-refused': (f, r) =>
      `Брокер ${f.broker} не принимает ${named(r)}: ` +
      {
        unavailable: 'координатор транзакций недоступен или не может записать своё состояние.',
        concurrent: 'координатор ещё занят предыдущим шагом транзакции.',
        fenced: 'эпоха продюсера устарела.',
        'unknown-id': 'координатор уже не помнит этого продюсера.',
      }[f.reason],
    'transaction-decided': (f) =>
      ({
        asked: `Координатор записывает решение: ${f.result === 'commit' ? 'закоммитить' : 'отменить'} транзакцию ${f.transactionalId}. Оно окончательно.`,
        timeout: `Транзакция ${f.transactionalId} открыта дольше, чем transaction.timeout.ms (${time(f.timeoutMs)}), и координатор отменяет её.`,
        fenced: `С transactional.id ${f.transactionalId} пришёл новый продюсер. Координатор отменяет транзакцию прежнего.`,
        loaded: `В логе уже есть решение ${f.result === 'commit' ? 'закоммитить' : 'отменить'} транзакцию ${f.transactionalId}. Новый координатор заново рассылает маркеры.`,
      })[f.reason],
    'marker-written': (f) =>
      `Брокер ${f.broker} дописывает в ${f.partition} ${MARKERS[f.result]} транзакции ${f.transactionalId}. Маркер занимает оффсет ${f.offset}.`,
    'marker-skipped': (f) =>
      `У ${f.partition} нет лидера, и координатор пропускает ${MARKERS[f.result]}, сочтя партицию удалённой. Транзакция ${f.transactionalId} зависнет в ней, пока её исход не решит следующий маркер этого продюсера.`,
    'marker-committed': (f) =>
      `В ${f.partition} high watermark проходит ${MARKERS[f.result]}. Last stable offset теперь ${f.lastStableOffset}: до него можно читать с read_committed.`,
    'transaction-completed': (f) =>
      `Маркеров больше ждать не нужно, и координатор отмечает транзакцию ${f.transactionalId} как ${f.result === 'commit' ? 'закоммиченную' : 'отменённую'}.`,
    'transaction-ended': (f) =>
      `Продюсер ${f.producer} считает транзакцию ${f.result === 'commit' ? 'закоммиченной' : 'отменённой'} и может начинать следующую.`,
    'transaction-doomed': (f) =>
      f.isFatal
        ? `Ошибка ${f.error} фатальна: продюсер ${f.producer} остаётся только закрыть.`
        : `После ошибки ${f.error} продюсер ${f.producer} может только отменить транзакцию.`,
    'transaction-call-failed': (f) =>
      `Продюсер ${f.producer} пытается ${CALLS[f.call]} и получает ${f.error}.` +
      (f.error === 'TimeoutException' ? ' Исход неизвестен: клиент продолжает попытки в фоне.' : ''),
    'transaction-loaded': (f) =>
      `Брокер ${f.broker} становится координатором для ${f.transactionalId} и читает из ${f.partition}: ` +
      {
        empty: 'транзакций ещё не было.',
        ongoing: 'транзакция открыта.',
        prepare: 'решение принято, но транзакция не завершена.',
        complete: 'последняя транзакция завершена.',
      }[f.status],
    'transaction-write-failed': (f) =>
      `Координатор, брокер ${f.broker}, не может записать состояние транзакции ${f.transactionalId} в ${f.partition}.`,
    'transactional-id-expired': (f) =>
      `Под transactional.id ${f.transactionalId} не было транзакций уже ${time(f.afterMs)}, и координатор забывает его.`,
    'offset-pending': (f) =>
      `Оффсет ${f.offset} группы ${f.group} в ${f.partition} записан, но вступит в силу только с коммитом транзакции ${f.transactionalId}.`,
    'offset-dropped': (f) => `Транзакция отменена, и оффсет ${f.offset} группы ${f.group} в ${f.partition} отброшен.`,
    'offsets-unstable': (f) =>
      `Консьюмер ${f.consumer} не может узнать, откуда читать: оффсет группы ${f.group} в ${formatList('ru', f.partitions)} ждёт конца транзакции.`,
    'aborted-skipped': (f, r) => `Консьюмер ${f.consumer} пропускает ${named(r)}: транзакция отменена.`,
  }) satisfies Partial<Sentences>;
