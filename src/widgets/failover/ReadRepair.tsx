import type { ClusterView, LeaderlessStore } from '@offset-zero/sim';
import type { ComponentChildren, JSX } from 'preact';
import { useMessages } from '../../i18n/context.ts';
import { type ComparedMoment, failoverMessages } from '../../i18n/failover/index.ts';
import { kitMessages } from '../../i18n/kit/index.ts';
import { Cell } from '../kit/Cell.tsx';
import { Choice } from '../kit/Choice.tsx';
import { Frame } from '../kit/Frame.tsx';
import type { LabProps } from '../kit/Lab.tsx';
import { useCarriedState } from '../player/hooks.ts';
import { Steps } from './Steps.tsx';

export interface Moment extends Pick<ClusterView, 'atMs' | 'brokers' | 'partitions' | 'ledger'> {
  mark: ComparedMoment;
  /** By the nodes that a read asks. */
  stores: Record<string, LeaderlessStore>;
}

export interface ReadRepairProps extends Pick<LabProps, 'lang' | 'id' | 'name' | 'title' | 'experiment'> {
  moments: Moment[];
}

/** One outage, met by Kafka and by a store that mends its copies when it reads them. */
export function ReadRepair({ id, experiment, moments, ...frame }: ReadRepairProps): JSX.Element {
  const messages = failoverMessages[frame.lang];
  const quorums = Object.keys(moments[0]?.stores ?? {});
  const [state, setState] = useCarriedState(id, { quorum: quorums[0] ?? '', step: 0 });
  const moment = moments[state.step] as Moment;
  return (
    <Frame {...frame} run={() => ({ experiment, atMs: moment.atMs })} class="oz-read-repair">
      <div class="oz-failover-body" aria-live="polite">
        <p class="oz-failover-says">{messages.moments[moment.mark].event}</p>
        <div class="oz-systems">
          <KafkaSide moment={moment} />
          <LeaderlessSide moment={moment} store={moment.stores[state.quorum] as LeaderlessStore} />
        </div>
      </div>
      <div class="oz-controls">
        <Steps
          lang={frame.lang}
          step={state.step}
          total={moments.length}
          onChange={(step) => setState({ ...state, step })}
        />
        <Choice
          label={messages.readAsks}
          options={quorums}
          value={state.quorum}
          onChange={(quorum) => setState({ ...state, quorum })}
        />
      </div>
    </Frame>
  );
}

interface CopyProps {
  name: string;
  state: string | null;
  tone?: 'good' | 'warn';
  isDown: boolean;
  children: ComponentChildren;
}

function Copy({ name, state, tone, isDown, children }: CopyProps): JSX.Element {
  const messages = useMessages(failoverMessages);
  return (
    <li data-down={isDown ? '' : undefined}>
      <b>{name}</b>
      {children}
      {(isDown || state) && (
        <span class="oz-chip" data-tone={isDown ? 'bad' : tone}>
          {isDown ? messages.down : state}
        </span>
      )}
    </li>
  );
}

function KafkaSide({ moment: { mark, brokers, partitions } }: { moment: Moment }): JSX.Element {
  const messages = useMessages(failoverMessages);
  const kit = useMessages(kitMessages);
  const [partition] = partitions;
  return (
    <div data-system="kafka">
      <strong>Kafka</strong>
      <ul>
        {brokers.map(({ id, status }) => (
          <Copy
            key={id}
            name={kit.broker(id)}
            state={partition?.leader === id ? kit.brokerStates.leader : null}
            isDown={status === 'down'}
          >
            {partition?.replicas
              .find(({ broker }) => broker === id)
              ?.cells.map(({ offset, key, value }) => (
                <Cell key={offset} offset={offset} recordKey={key} value={value} />
              ))}
          </Copy>
        ))}
      </ul>
      <p>{messages.moments[mark].kafka}</p>
    </div>
  );
}

function LeaderlessSide({ moment: { mark, ledger }, store }: { moment: Moment; store: LeaderlessStore }): JSX.Element {
  const messages = useMessages(failoverMessages);
  const { nodes, lastRead } = store;
  const stateOf = (id: number, record: number | null): Pick<CopyProps, 'state' | 'tone'> => {
    if (lastRead?.repaired.includes(id)) return { state: messages.repaired, tone: 'good' };
    if (record !== ledger.at(-1)?.id) return { state: messages.stale, tone: 'warn' };
    return { state: lastRead?.asked.includes(id) ? messages.asked : null };
  };
  const sentence = (): string => {
    if (!lastRead) return messages.moments[mark].leaderless;
    const value = ledger[lastRead.record ?? -1]?.value ?? '∅';
    const { repaired } = lastRead;
    return repaired.length > 0 ? messages.readRepaired(value, repaired.join(', ')) : messages.readLeftStale(value);
  };
  return (
    <div data-system="leaderless">
      <strong>{messages.leaderless}</strong>
      <ul>
        {nodes.map(({ id, isUp, record }) => {
          const held = ledger[record ?? -1];
          return (
            <Copy key={id} name={messages.node(id)} isDown={!isUp} {...stateOf(id, record)}>
              {held && <Cell recordKey={held.key} value={held.value} />}
              {held && <code>t={held.id + 1}</code>}
            </Copy>
          );
        })}
      </ul>
      <p>{sentence()}</p>
    </div>
  );
}
