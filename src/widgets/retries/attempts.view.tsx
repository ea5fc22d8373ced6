import type { ClusterView, LedgerEntry, ReplicaView } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useMessages } from '../../i18n/context.ts';
import { outcomeMessages } from '../../i18n/outcomes/index.ts';
import { retryMessages } from '../../i18n/retries/index.ts';
import { Cell } from '../kit/Cell.tsx';
import { Icon, RESULT_ICONS } from '../kit/Icon.tsx';
import { LogStrip } from '../kit/LogStrip.tsx';
import { partName } from '../kit/part.ts';
import { absenceOf } from '../outcomes/subject.ts';
import { factsSoFar } from '../player/playback.ts';
import type { Lane, View } from '../stage/view.ts';
import { type Attempt, attemptsOf, numberOf } from './attempts.ts';

const FEWEST_ROWS = 2;
const MOST_ROWS = 3;

interface ExchangeProps {
  attempt: Attempt;
  replicas: readonly ReplicaView[];
  namesBroker: boolean;
}

function Exchange({ attempt, replicas, namesBroker }: ExchangeProps): JSX.Element {
  const messages = useMessages(retryMessages);
  const outcomes = useMessages(outcomeMessages);
  const { record, broker, isRetry, handled, reply } = attempt;
  const numbered = numberOf(replicas, record);
  return (
    <li data-part={isRetry ? 'retry' : 'send'}>
      <p class="oz-attempt-request">
        <span>
          {isRetry ? messages.retry : 'send()'} {numbered && messages.sequence(numbered.number)}
          {numbered && numbered.epoch > 0 && `, ${messages.epoch(numbered.epoch)}`}
        </span>
        <b data-handled={handled}>
          {namesBroker && `${outcomes.broker(broker)}${handled ? ': ' : ''}`}
          {handled && messages.handled[handled]}
        </b>
      </p>
      {reply !== null && (
        <p class="oz-attempt-reply" data-reply={typeof reply === 'number' ? 'acked' : reply}>
          <Icon name={typeof reply === 'number' ? 'check' : 'cross'} />
          {typeof reply === 'number' ? messages.acked(reply) : messages[reply]}
        </p>
      )}
    </li>
  );
}

function Log({ replica, view, most }: { replica: ReplicaView; view: ClusterView; most: number }): JSX.Element {
  const messages = useMessages(retryMessages);
  const outcomes = useMessages(outcomeMessages);
  const { broker, cells, actsAsLeader, highWatermark } = replica;
  const absence = absenceOf(view, broker);
  const shown = cells.slice(-most).map(({ offset, record, key, value }) => {
    const copies = cells.filter((other) => other.record === record);
    const numbered = numberOf([replica], record);
    const epoch = numbered?.epoch ? `${messages.shortEpoch(numbered.epoch)} ` : '';
    return {
      offset,
      recordKey: key,
      value,
      note: numbered ? epoch + messages.sequence(numbered.number) : '',
      isUncommitted: offset >= highWatermark,
      times: copies[0]?.offset !== offset && copies.length,
    };
  });
  return (
    <div class="oz-attempts-log" data-part={partName('broker', broker)} data-down={absence ?? undefined}>
      <span>
        {outcomes.broker(broker)} {absence ? <b>{outcomes[absence]}</b> : actsAsLeader && <i>{outcomes.leader}</i>}
      </span>
      <LogStrip cells={shown} columns={most} />
    </div>
  );
}

function Reads({ view }: { view: ClusterView }): JSX.Element {
  const messages = useMessages(retryMessages);
  return (
    <p class="oz-attempts-reads" data-part="reads">
      <span>{messages.read}</span>
      {view.consumers[0]?.read.slice(-4).map(({ record }, index) => (
        <Cell key={index} recordKey={view.ledger[record]?.key ?? null} value={view.ledger[record]?.value ?? null} />
      ))}
    </p>
  );
}

function Verdict({ entries, subject }: { entries: LedgerEntry[]; subject: LedgerEntry }): JSX.Element {
  const messages = useMessages(retryMessages);
  const outcomes = useMessages(outcomeMessages);
  const result = entries.at(-1)?.result;
  const copies = entries.flatMap(({ offsets }) => offsets).length;
  return (
    <dl class="oz-attempts-verdict" data-part="verdict">
      <div data-result={result}>
        <dt>{messages.application}</dt>
        <dd>
          {result && <Icon name={RESULT_ICONS[result]} />}
          {result ? outcomes.results[result] : '—'}
        </dd>
      </div>
      <div data-copies={Math.min(copies, 2)}>
        <dt>{messages.inLog}</dt>
        <dd>
          <code>{subject.value ?? '∅'}</code> ×{copies}
        </dd>
      </div>
    </dl>
  );
}

/** The last record of a run, with the earlier sends of the same key and value: to the application they are one event. */
function Story({ player, view, isAlone }: Lane & { isAlone: boolean }): JSX.Element | null {
  const messages = useMessages(retryMessages);
  const outcomes = useMessages(outcomeMessages);
  const { facts, result } = player.$timeline.get();
  const subject = result.ledger.at(-1);
  if (!subject) return null;
  const isSame = (entry: LedgerEntry): boolean =>
    (['topic', 'partition', 'key', 'value'] as const).every((field) => entry[field] === subject[field]);
  const records = result.ledger.filter(isSame).map(({ id }) => id);
  const whole = attemptsOf(facts, records);
  const attempts = attemptsOf(factsSoFar(player, view), records);
  const rows = Math.min(MOST_ROWS, Math.max(FEWEST_ROWS, whole.length));
  const { replicas = [] } = view.partitions.find(({ id }) => id === `${subject.topic}-${subject.partition}`) ?? {};
  const addressed = replicas.filter(({ broker }) => whole.some((attempt) => attempt.broker === broker));
  return (
    <>
      <p class="oz-attempts-ends">
        <b>{messages.producer}</b>
        <span>{attempts.length > rows && messages.earlier(attempts.length - rows)}</span>
        <b>{outcomes.leader}</b>
      </p>
      <ol style={{ '--rows': rows }}>
        {attempts.slice(-rows).map((attempt, index) => (
          <Exchange key={index} attempt={attempt} replicas={replicas} namesBroker={addressed.length > 1} />
        ))}
      </ol>
      <div class="oz-attempts-logs">
        {addressed.map((replica) => (
          <Log key={replica.broker} replica={replica} view={view} most={isAlone && addressed.length === 1 ? 5 : 3} />
        ))}
      </div>
      {view.consumers.length > 0 && <Reads view={view} />}
      <Verdict entries={view.ledger.filter(isSame)} subject={subject} />
    </>
  );
}

/** Each request between a producer and its leader, the log that they leave, and what the application was told. */
function Attempts({ lanes }: { lanes: Lane[] }): JSX.Element {
  return (
    <div class="oz-attempts">
      {lanes.map((lane, index) => (
        <div key={index} data-part={`lane:${index}`}>
          {lane.label && <strong>{lane.label}</strong>}
          <Story {...lane} isAlone={lanes.length === 1} />
        </div>
      ))}
    </div>
  );
}

export const view: View = { Lanes: Attempts };
