import { useStore } from '@nanostores/preact';
import type { ConsumerView, LedgerEntry, ProducerView } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useMessages } from '../../i18n/context.ts';
import { journeyMessages } from '../../i18n/journey/index.ts';
import { Cell } from '../kit/Cell.tsx';
import { partName } from '../kit/part.ts';
import type { DrawnRun, View } from '../stage/view.ts';

const MOST_CELLS = 6;
const MOST_CLIENTS = 2;

function Records({ entries }: { entries: readonly (LedgerEntry | undefined)[] }): JSX.Element {
  return (
    <div class="oz-journey-records">
      {entries
        .slice(-MOST_CELLS)
        .map(
          (entry, index) => entry && <Cell key={`${entry.id} ${index}`} recordKey={entry.key} value={entry.value} />,
        )}
    </div>
  );
}

/** The way between a client and Kafka, with the record that is on it now. */
function Wire({ player, view, client, isOff }: DrawnRun & { client: string; isOff: boolean }): JSX.Element {
  const nowMs = useStore(player.$atMs);
  const flight = player.$timeline
    .get()
    .messages.find(
      ({ kind, from, to, sentAtMs, arrivesAtMs }) =>
        ((kind === 'produce' && from === client) || (kind === 'consume-response' && to === client)) &&
        sentAtMs <= nowMs &&
        nowMs < arrivesAtMs,
    );
  const entry = view.ledger[flight?.records?.[0] ?? -1];
  return (
    <div class="oz-journey-wire" data-off={isOff || undefined} aria-hidden="true">
      {flight && entry && (
        <span style={{ '--along': (nowMs - flight.sentAtMs) / (flight.arrivesAtMs - flight.sentAtMs) }}>
          <Cell recordKey={entry.key} value={entry.value} />
        </span>
      )}
    </div>
  );
}

function Writer({
  producer: { name },
  isCut,
  ...run
}: DrawnRun & { producer: ProducerView; isCut: boolean }): JSX.Element {
  const messages = useMessages(journeyMessages);
  const sent = run.view.ledger.filter(({ producer }) => producer === name);
  const result = sent.at(-1)?.result;
  const accepted = sent.filter((entry) => entry.result === 'acked').length;
  const isSettled = result !== 'pending' && result !== 'failed';
  return (
    <div data-part={partName('producer', name)}>
      <div class="oz-journey-card" data-role="producer">
        <p>
          <code>{name}</code> {messages.writes}
        </p>
        <strong data-good={isSettled || undefined}>
          {isSettled ? accepted > 0 && `✓ ${messages.accepted(accepted)}` : messages[result]}
        </strong>
      </div>
      <Wire {...run} client={`producer:${name}`} isOff={isCut} />
    </div>
  );
}

function Reader({ consumer, isCut, ...run }: DrawnRun & { consumer: ConsumerView; isCut: boolean }): JSX.Element {
  const messages = useMessages(journeyMessages);
  const { name, group, topic, status, read } = consumer;
  const stored = run.view.ledger.filter((entry) => entry.topic === topic && entry.holders.length > 0);
  const unread = stored.filter(({ reads }) => !reads[group]).length;
  const isOff = status === 'closed' || status === 'crashed';
  return (
    <div data-part={partName('consumer', name)}>
      <Wire {...run} client={`consumer:${name}`} isOff={isOff || isCut} />
      <div class="oz-journey-card" data-role="consumer" data-off={isOff || undefined}>
        <p>
          <code>{name}</code> {isOff ? <b>{messages.off}</b> : messages.reads}
        </p>
        <Records entries={read.map(({ record }) => run.view.ledger[record])} />
        <strong data-good={unread === 0 || undefined}>
          {unread > 0 ? messages.unread(unread) : stored.length > 0 && `✓ ${messages.caughtUp}`}
        </strong>
      </div>
    </div>
  );
}

/** Who writes, Kafka as one box, and who reads: the picture for someone who has yet to meet a broker or an offset. */
function Journey(run: DrawnRun): JSX.Element {
  const messages = useMessages(journeyMessages);
  const { brokers, producers, consumers, partitions, ledger } = run.view;
  const isOff = brokers.every(({ status }) => status === 'down');
  return (
    <div class="oz-journey">
      <div>
        {producers.slice(0, MOST_CLIENTS).map((producer) => (
          <Writer key={producer.name} {...run} producer={producer} isCut={isOff} />
        ))}
      </div>
      <section class="oz-journey-card" data-role="kafka" data-part="kafka" data-off={isOff || undefined}>
        <p>
          <strong>Kafka</strong> {isOff ? <b>{messages.kafkaOff}</b> : <code>{partitions[0]?.topic}</code>}
        </p>
        <Records entries={ledger.filter(({ holders }) => holders.length > 0)} />
      </section>
      <div>
        {consumers.slice(0, MOST_CLIENTS).map((consumer) => (
          <Reader key={consumer.name} {...run} consumer={consumer} isCut={isOff} />
        ))}
      </div>
    </div>
  );
}

export const view: View = {
  Run: Journey,
  news: ['records-read', 'send-acked', 'send-failed', 'consumer-left', 'broker-down', 'broker-up'],
};
