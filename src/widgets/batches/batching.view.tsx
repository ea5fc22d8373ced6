import { useStore } from '@nanostores/preact';
import { type BatchLife, batchLives, type ProducerView } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { batchMessages } from '../../i18n/batches/index.ts';
import { useLanguage, useMessages } from '../../i18n/context.ts';
import { formatBytes, formatDuration } from '../../i18n/format.ts';
import { Cell } from '../kit/Cell.tsx';
import type { DrawnRun, View } from '../stage/view.ts';

const ROWS = 3;
const MOST_CELLS = 8;

type OfProducer = DrawnRun & { producer: ProducerView };

function Elapsed({ player, sinceMs }: Pick<DrawnRun, 'player'> & { sinceMs: number }): JSX.Element {
  return <>{formatDuration(useLanguage(), Math.max(0, Math.floor(useStore(player.$atMs)) - sinceMs))}</>;
}

function Row({ player, view, producer, batch }: OfProducer & { batch: BatchLife }): JSX.Element {
  const lang = useLanguage();
  const messages = useMessages(batchMessages);
  const { records, bytes, createdAtMs, sentAtMs } = batch;
  const entries = records.slice(0, MOST_CELLS).flatMap((id) => view.ledger[id] ?? []);
  const hasArrived = entries.some(({ holders }) => holders.length > 0);
  const batchSize = producer.settings['batch.size'];
  return (
    <div class="oz-batching-row" data-arrived={hasArrived || undefined}>
      <div class="oz-batching-batch">
        <div style={{ width: `${Math.min(1, bytes / batchSize) * 100}%` }}>
          {entries.map(({ id, key, value }) => (
            <Cell key={id} recordKey={key} value={value} />
          ))}
        </div>
      </div>
      <p>
        {hasArrived ? messages.waited : messages.waiting}{' '}
        <b>
          {hasArrived && sentAtMs !== null ? (
            formatDuration(lang, sentAtMs - createdAtMs)
          ) : (
            <Elapsed player={player} sinceMs={createdAtMs} />
          )}
        </b>
      </p>
      <small>{messages.fill(formatBytes(lang, bytes), formatBytes(lang, batchSize))}</small>
    </div>
  );
}

/** What the application sees of its calls. */
function Calls({ player, view, producer }: OfProducer): JSX.Element {
  const messages = useMessages(batchMessages);
  const calls = view.ledger.filter((entry) => entry.producer === producer.name);
  const blocked = view.ledger[producer.blocked ?? -1];
  const failed = calls.findLast(({ error }) => error);
  const subject = blocked ?? failed;
  return (
    <p class="oz-batching-calls" data-part="calls" data-tone={blocked ? 'warn' : failed && 'bad'}>
      {subject ? <Cell recordKey={subject.key} value={subject.value} /> : <code>send()</code>}
      {blocked ? (
        <span>
          {messages.blocked} <Elapsed player={player} sinceMs={blocked.sentAtMs} />
        </span>
      ) : (
        (failed?.error ?? messages.returned(calls.length))
      )}
    </p>
  );
}

/** A partition's latest batches: each fills in the producer's memory on the left, and then moves to the broker. */
function Batching(run: DrawnRun): JSX.Element | null {
  const lang = useLanguage();
  const messages = useMessages(batchMessages);
  const { player, view } = run;
  const { facts, result } = player.$timeline.get();
  const producer = view.producers.find(({ name }) => name === result.ledger[0]?.producer) ?? view.producers[0];
  if (!producer) return null;
  const { settings, bufferedBytes } = producer;
  const isOff = view.brokers.every(({ status }) => status === 'down');
  return (
    <div class="oz-batching">
      <Calls {...run} producer={producer} />
      <div class="oz-batching-sides" data-part="batches" data-off={isOff || undefined}>
        <strong>{messages.producer}</strong>
        <strong>{isOff ? messages.brokerOff : messages.broker}</strong>
        {batchLives(facts, view)
          .slice(-ROWS)
          .map((batch) => (
            <Row key={batch.records[0]} {...run} producer={producer} batch={batch} />
          ))}
      </div>
      <p class="oz-batching-memory" data-part="memory" style={{ '--share': bufferedBytes / settings['buffer.memory'] }}>
        <code>buffer.memory</code>
        {messages.fill(formatBytes(lang, bufferedBytes), formatBytes(lang, settings['buffer.memory']))}
      </p>
    </div>
  );
}

export const view: View = { Run: Batching };
