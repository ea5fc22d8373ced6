import type { ComponentChildren, JSX } from 'preact';
import { useMessages } from '../../../i18n/context.ts';
import { kitMessages } from '../../../i18n/kit/index.ts';
import { playgroundMessages } from '../../../i18n/playground/index.ts';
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

export function Producers({ view, inspect }: BoardParts): JSX.Element {
  return (
    <div class="oz-pg-clients">
      {view.producers.map((producer) => (
        <Client key={producer.name} kind="producer" name={producer.name} inspect={inspect}>
          <ProducerCard producer={producer} view={view} />
        </Client>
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
            <p
              key={name}
              class="oz-pg-coordinator"
              data-group={name}
              data-down={coordinator.broker === null ? '' : undefined}
            >
              {groups.title(name, false)}: {groups.coordinator(coordinator.broker)} ({coordinator.partition})
            </p>
          ),
      )}
    </div>
  );
}
