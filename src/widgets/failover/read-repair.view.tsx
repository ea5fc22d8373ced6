import { useStore } from '@nanostores/preact';
import { leaderlessAfter } from '@offset-zero/sim';
import { atom } from 'nanostores';
import type { ComponentChildren, JSX } from 'preact';
import { useMessages } from '../../i18n/context.ts';
import { failoverMessages } from '../../i18n/failover/index.ts';
import { kitMessages } from '../../i18n/kit/index.ts';
import { Cell } from '../kit/Cell.tsx';
import { Choice } from '../kit/Choice.tsx';
import { factsSoFar } from '../player/playback.ts';
import type { DrawnRun, View } from '../stage/view.ts';

const QUORUMS = [
  [1, 2],
  [2, 3],
] as const;
const MOST_CELLS = 3;

/** The nodes that the leaderless store's read asks first. */
const $asked = atom<readonly number[]>(QUORUMS[0]);

interface CopyProps {
  name: string;
  state?: [text: string, tone?: 'good' | 'warn' | 'bad'] | undefined;
  children: ComponentChildren;
}

function Copy({ name, state, children }: CopyProps): JSX.Element {
  return (
    <li data-tone={state?.[1]}>
      <p>
        {name}
        {state && (
          <span class="oz-chip" data-tone={state[1]}>
            {state[0]}
          </span>
        )}
      </p>
      <div>{children}</div>
    </li>
  );
}

/** One outage, met by Kafka and by a store that mends its copies when it reads them. */
function Systems({ player, view }: DrawnRun): JSX.Element {
  const messages = useMessages(failoverMessages);
  const kit = useMessages(kitMessages);
  const { brokers, ledger } = view;
  const [partition] = view.partitions;
  const facts = factsSoFar(player, view);
  const { nodes, lastRead } = leaderlessAfter(
    facts,
    brokers.map(({ id }) => id),
    useStore($asked),
  );
  const down: CopyProps['state'] = [messages.down, 'bad'];
  const stateOf = (id: number, record: number | null): CopyProps['state'] => {
    if (lastRead?.repaired.includes(id)) return [messages.repaired, 'good'];
    if (record !== (ledger.at(-1)?.id ?? null)) return [messages.stale, 'warn'];
    return lastRead?.asked.includes(id) ? [messages.asked] : undefined;
  };
  const hasCaughtUp = (broker: number): boolean =>
    facts.some((fact) => fact.type === 'isr-changed' && fact.added.includes(broker));
  return (
    <div class="oz-systems">
      <div data-part="kafka">
        <strong>Kafka</strong>
        <ul>
          {brokers.map(({ id, status }) => (
            <Copy
              key={id}
              name={kit.broker(id)}
              state={
                status === 'down'
                  ? down
                  : partition?.leader === id
                    ? [kit.brokerStates.leader]
                    : hasCaughtUp(id)
                      ? [messages.caughtUp, 'good']
                      : undefined
              }
            >
              {partition?.replicas
                .find(({ broker }) => broker === id)
                ?.cells.slice(-MOST_CELLS)
                .map(({ offset, key, value }) => (
                  <Cell key={offset} offset={offset} recordKey={key} value={value} />
                ))}
            </Copy>
          ))}
        </ul>
      </div>
      <div data-part="leaderless">
        <strong>{messages.leaderless}</strong>
        <ul>
          {nodes.map(({ id, isUp, record }) => {
            const held = ledger[record ?? -1];
            return (
              <Copy key={id} name={messages.node(id)} state={isUp ? stateOf(id, record) : down}>
                {held && <Cell recordKey={held.key} value={held.value} />}
                {held && <code>t={held.id + 1}</code>}
              </Copy>
            );
          })}
        </ul>
      </div>
    </div>
  );
}

function AskedNodes(): JSX.Element {
  return (
    <Choice<readonly number[]>
      label={useMessages(failoverMessages).readAsks}
      options={QUORUMS}
      value={useStore($asked)}
      text={(nodes) => nodes.join(' + ')}
      onChange={$asked.set}
    />
  );
}

export const view: View = { Run: Systems, Controls: AskedNodes };
