import { type BrokerFault, voterStanding } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useMessages } from '../../../i18n/context.ts';
import { kitMessages } from '../../../i18n/kit/index.ts';
import { playgroundMessages } from '../../../i18n/playground/index.ts';
import { quorumMessages } from '../../../i18n/quorum/index.ts';
import { Button } from '../../kit/Button.tsx';
import { nodesOf, offersOf } from '../../kit/offers.ts';
import { troubleOf, voterOf } from '../board/layout.ts';
import { Action, type NamedScene, type Scene } from './Action.tsx';
import { LinkButton } from './LinkActions.tsx';

const FAULTS: readonly BrokerFault[] = ['start', 'kill', 'stop', 'power-off', 'wipe', 'isolate'];

/** Each fault that can strike any of these nodes, striking all that it can. */
function Faults({ ids, view, experiment, act }: Scene & { ids: number[] }): JSX.Element {
  const nodes = nodesOf(view);
  const isOfVoters = ids.every((id) => voterOf(view, id)?.isBroker === false);
  const isolated = nodes.filter(({ id, isolated }) => isolated && ids.includes(id));
  return (
    <>
      {isolated.length > 0 && (
        <Action
          name="reconnect"
          onClick={() => act(...isolated.map(({ id }) => ({ type: 'heal' as const, target: id })))}
        />
      )}
      {FAULTS.map((type) => {
        const possible = offersOf(type, experiment, view).filter(({ isPossible }) => isPossible);
        const brokers = ids.filter((id) => possible.some(({ target }) => target === String(id)));
        const wording =
          isOfVoters && (type === 'isolate' || type === 'power-off' || type === 'kill')
            ? (`${type}-voter` as const)
            : type;
        return (
          brokers.length > 0 && (
            <Action key={type} name={type} wording={wording} onClick={() => act({ type, brokers })} />
          )
        );
      })}
    </>
  );
}

export function BrokerActions({ id, ...scene }: Scene & { id: number }): JSX.Element | null {
  const { brokerStates } = useMessages(kitMessages);
  const { board, inspector } = useMessages(playgroundMessages);
  const { roles } = useMessages(quorumMessages);
  const { partitions, groups, transactions } = scene.view;
  const nodes = nodesOf(scene.view);
  const broker = nodes.find((other) => other.id === id);
  if (!broker) return null;
  const voter = voterOf(scene.view, id);
  const { rack } = broker;
  const coordinated = [
    ...groups.flatMap(({ name, coordinator }) => (coordinator?.broker === id ? name : [])),
    ...transactions.flatMap(({ transactionalId, coordinator }) => (coordinator?.broker === id ? transactionalId : [])),
  ];
  const trouble = troubleOf(broker);
  const held = partitions.filter(({ replicas }) => replicas.some((replica) => replica.broker === id));
  const others = nodes.filter((other) => other !== broker);
  return (
    <>
      <p class="oz-pg-note">
        <strong>{trouble ? brokerStates[trouble] : board.running}</strong>
        {voter?.role && !voter.isolated && ` · ${inspector.voter(roles[voterStanding(voter)], voter.epoch)}`}
        {voter?.isBroker !== false && (
          <>
            {` · ${inspector.holds(held.length, held.filter(({ leader }) => leader === id).length)}`}
            {coordinated.length > 0 && ` · ${inspector.coordinates(coordinated)}`}
            {broker.status === 'down' && 'fenced' in broker && !broker.fenced && ` · ${inspector.unnoticed}`}
          </>
        )}
      </p>
      <Faults ids={[id]} {...scene} />
      {others.length > 0 && (
        <fieldset class="oz-group">
          <legend>{inspector.linksTo}</legend>
          <div class="oz-targets">
            {others.map((other) => (
              <LinkButton key={other.id} link={[Math.min(id, other.id), Math.max(id, other.id)]} {...scene}>
                {other.id}
              </LinkButton>
            ))}
          </div>
        </fieldset>
      )}
      {/* A rack of controllers alone has no column on the map. */}
      {voter && rack !== null && (
        <Button data-control="rack" onClick={() => scene.inspect({ kind: 'rack', name: rack })}>
          {board.rack(rack)}
        </Button>
      )}
    </>
  );
}

export function RackActions({ name, ...scene }: NamedScene): JSX.Element {
  const { inspector } = useMessages(playgroundMessages);
  const ids = nodesOf(scene.view)
    .filter(({ rack }) => rack === name)
    .map(({ id }) => id);
  return (
    <>
      <p class="oz-pg-note">{inspector.rack(ids)}</p>
      <Faults ids={ids} {...scene} />
    </>
  );
}
