import type { GroupView, TransactionView } from '@offset-zero/sim';
import type { ComponentChildren, JSX } from 'preact';
import { useMessages } from '../../../i18n/context.ts';
import { kitMessages } from '../../../i18n/kit/index.ts';
import { playgroundMessages, type TransactionStage } from '../../../i18n/playground/index.ts';
import { ConsumerCard, ProducerCard } from '../../stage/Clients.tsx';
import './clients.css';
import type { BoardParts } from './layout.ts';

interface ClientProps extends Pick<BoardParts, 'inspect'> {
  kind: 'producer' | 'consumer';
  name: string;
  children: ComponentChildren;
}

/** The lessons' card, under a button that covers it. */
function Client({ kind, name, inspect, children }: ClientProps): JSX.Element {
  const messages = useMessages(kitMessages);
  return (
    <div class="oz-pg-client">
      <button
        type="button"
        data-client={name}
        aria-label={`${messages[kind]} ${name}`}
        aria-haspopup="dialog"
        onClick={inspect({ kind, name })}
      />
      {children}
    </div>
  );
}

interface CoordinatedProps {
  title: string;
  coordinator: GroupView['coordinator'];
  'data-group'?: string;
  'data-transactional-id'?: string;
}

/** A group or a transaction, with the broker that serves it if faults can reach that. */
function Coordinated({ title, coordinator, ...data }: CoordinatedProps): JSX.Element {
  const { groups } = useMessages(playgroundMessages);
  return (
    <p class="oz-pg-coordinator" data-down={coordinator?.broker === null ? '' : undefined} {...data}>
      {title}
      {coordinator && ` · ${groups.coordinator(coordinator.broker)} (${coordinator.partition})`}
    </p>
  );
}

/** As its coordinator has it, which the producer may not know. */
function stageOf({ state, coordinator }: TransactionView): TransactionStage {
  if (!state) return coordinator?.broker === null ? 'unknown' : 'empty';
  const { status, result } = state;
  return status === 'empty' || status === 'ongoing' ? status : `${status}-${result ?? 'abort'}`;
}

export function Producers({ view, inspect }: BoardParts): JSX.Element {
  const { transaction } = useMessages(playgroundMessages).board;
  return (
    <div class="oz-pg-clients">
      {view.producers.map((producer) => (
        <Client key={producer.name} kind="producer" name={producer.name} inspect={inspect}>
          <ProducerCard producer={producer} view={view} />
        </Client>
      ))}
      {view.transactions.map((one) => (
        <Coordinated
          key={one.transactionalId}
          data-transactional-id={one.transactionalId}
          title={transaction(one.transactionalId, stageOf(one))}
          coordinator={one.coordinator}
        />
      ))}
    </div>
  );
}

export function Consumers({ view, inspect }: BoardParts): JSX.Element {
  const { groups } = useMessages(playgroundMessages);
  return (
    <div class="oz-pg-clients">
      {view.consumers.map((consumer) => (
        <Client key={consumer.name} kind="consumer" name={consumer.name} inspect={inspect}>
          <ConsumerCard consumer={consumer} view={view} />
        </Client>
      ))}
      {view.groups.map(
        ({ name, coordinator }) =>
          coordinator && (
            <Coordinated key={name} data-group={name} title={groups.title(name, false)} coordinator={coordinator} />
          ),
      )}
    </div>
  );
}
