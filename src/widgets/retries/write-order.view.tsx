import type { ClusterView, LedgerEntry, ProducerView } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useMessages } from '../../i18n/context.ts';
import { outcomeMessages } from '../../i18n/outcomes/index.ts';
import { retryMessages } from '../../i18n/retries/index.ts';
import { Cell } from '../kit/Cell.tsx';
import { Icon } from '../kit/Icon.tsx';
import { partName } from '../kit/part.ts';
import { absenceOf } from '../outcomes/subject.ts';
import type { DrawnRun, View } from '../stage/view.ts';

const MOST_CELLS = 6;

function Verdict({ sent }: { sent: LedgerEntry[] }): JSX.Element | null {
  const messages = useMessages(retryMessages);
  const outcomes = useMessages(outcomeMessages);
  if (sent.length === 0) return null;
  if (sent.some(({ fates }) => fates.includes('reordered')))
    return (
      <span class="oz-chip" data-tone="bad">
        <Icon name="cross" /> {outcomes.reordered}
      </span>
    );
  const isWaiting = sent.some(({ result }) => result === 'pending');
  return (
    <span class="oz-chip" data-tone={isWaiting ? undefined : 'good'}>
      <Icon name={isWaiting ? 'wait' : 'check'} /> {isWaiting ? outcomes.results.pending : messages.inOrder}
    </span>
  );
}

function Writer({ producer: { name, settings }, view }: { producer: ProducerView; view: ClusterView }): JSX.Element {
  const messages = useMessages(retryMessages);
  const outcomes = useMessages(outcomeMessages);
  const own = view.ledger.filter(({ producer }) => producer === name);
  const [first] = own;
  const sent = own.filter(({ topic, partition }) => topic === first?.topic && partition === first.partition);
  const partition = view.partitions.find(({ topic, index }) => topic === first?.topic && index === first.partition);
  const log = partition?.replicas.find(({ broker }) => broker === partition.leader);
  const absence = absenceOf(view, log?.broker);
  return (
    <div data-part={partName('producer', name)}>
      <p>
        <code>{name}</code>
        <span>
          {messages.inFlight(settings['max.in.flight.requests.per.connection'])}
          {settings['enable.idempotence'] && `, ${messages.idempotent}`}
        </span>
      </p>
      <Verdict sent={sent} />
      <span>{messages.sent}</span>
      <div>
        {sent.slice(-MOST_CELLS).map(({ id, key, value }) => (
          <Cell key={id} recordKey={key} value={value} />
        ))}
      </div>
      <span>
        {log && outcomes.broker(log.broker)} {absence && <b>{outcomes[absence]}</b>}
      </span>
      <div data-log data-down={absence ?? undefined}>
        {log?.cells.slice(-MOST_CELLS).map(({ offset, key, value }) => (
          <Cell key={offset} recordKey={key} value={value} isUncommitted={offset >= log.highWatermark} />
        ))}
      </div>
    </div>
  );
}

/** For each producer, the order in which it sent its records above the order in which the leader holds them. */
function WriteOrder({ view }: DrawnRun): JSX.Element {
  return (
    <div class="oz-write-order">
      {view.producers.map((producer) => (
        <Writer key={producer.name} producer={producer} view={view} />
      ))}
    </div>
  );
}

export const view: View = { Run: WriteOrder };
