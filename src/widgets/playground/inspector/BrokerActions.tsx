import type { BrokerFault } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useMessages } from '../../../i18n/context.ts';
import { kitMessages } from '../../../i18n/kit/index.ts';
import { playgroundMessages } from '../../../i18n/playground/index.ts';
import { offersOf } from '../../kit/offers.ts';
import { troubleOf } from '../board/layout.ts';
import { Action, type NamedScene, type Scene } from './Action.tsx';
import { LinkButton } from './LinkActions.tsx';

const FAULTS: readonly BrokerFault[] = ['start', 'kill', 'stop', 'power-off', 'wipe', 'isolate'];

/** Each fault that can strike any of these brokers, striking all that it can. */
function Faults({ ids, view, experiment, act }: Scene & { ids: number[] }): JSX.Element {
  const isolated = view.brokers.filter(({ id, isolated }) => isolated && ids.includes(id));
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
        return brokers.length > 0 && <Action key={type} name={type} onClick={() => act({ type, brokers })} />;
      })}
    </>
  );
}

export function BrokerActions({ id, ...scene }: Scene & { id: number }): JSX.Element | null {
  const { brokerStates } = useMessages(kitMessages);
  const { board, inspector } = useMessages(playgroundMessages);
  const { brokers, partitions } = scene.view;
  const broker = brokers.find((other) => other.id === id);
  if (!broker) return null;
  const trouble = troubleOf(broker);
  const held = partitions.filter(({ replicas }) => replicas.some((replica) => replica.broker === id));
  const others = brokers.filter((other) => other !== broker);
  return (
    <>
      <p class="oz-pg-note">
        <strong>{trouble ? brokerStates[trouble] : board.running}</strong> ·{' '}
        {inspector.holds(held.length, held.filter(({ leader }) => leader === id).length)}
        {broker.status === 'down' && !broker.fenced && ` · ${inspector.unnoticed}`}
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
    </>
  );
}

export function RackActions({ name, ...scene }: NamedScene): JSX.Element {
  const { inspector } = useMessages(playgroundMessages);
  const ids = scene.view.brokers.filter(({ rack }) => rack === name).map(({ id }) => id);
  return (
    <>
      <p class="oz-pg-note">{inspector.rack(ids)}</p>
      <Faults ids={ids} {...scene} />
    </>
  );
}
