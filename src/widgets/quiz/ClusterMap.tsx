import type { Experiment } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useMessages } from '../../i18n/context.ts';
import { quizMessages } from '../../i18n/quiz/index.ts';
import { Icon } from '../kit/Icon.tsx';

const MOST_REPLICAS = 12;

function Broker({ id, topics }: { id: number } & Pick<Experiment, 'topics'>): JSX.Element {
  const { strip } = useMessages(quizMessages);
  return (
    <div class="oz-map-broker">
      <strong>{strip.brokers([id])}</strong>
      {topics.map(({ name, replicas }) => {
        const held = replicas.flatMap((ids, partition) => (ids.includes(id) ? [{ ids, partition }] : []));
        const isNamedOnce = replicas.length > 1 && held.length > 0;
        return (
          <div key={name}>
            {isNamedOnce && <code>{name}</code>}
            {held.slice(0, MOST_REPLICAS).map(({ ids, partition }) => (
              <span key={partition} data-leader={ids[0] === id && ids.length > 1 ? '' : undefined}>
                {ids[0] === id && ids.length > 1 && <Icon name="crown" />}
                {isNamedOnce ? partition : `${name}-${partition}`}
              </span>
            ))}
            {held.length > MOST_REPLICAS && '…'}
          </div>
        );
      })}
    </div>
  );
}

/** Who holds what before anything has happened, when the logs would all be drawn empty. */
export function ClusterMap({ brokers, topics, consumers }: Experiment): JSX.Element {
  const messages = useMessages(quizMessages);
  const racks = [...new Set(brokers.map(({ rack }) => rack))];
  const groups = [...new Set(consumers.map(({ group }) => group))];
  return (
    <div class="oz-map" aria-hidden="true">
      {racks.map((name) => (
        <div key={name} class="oz-map-rack" data-rack={name ?? undefined}>
          {name && <p>{messages.rack(name)}</p>}
          {brokers
            .filter(({ rack }) => rack === name)
            .map(({ id }) => (
              <Broker key={id} id={id} topics={topics} />
            ))}
        </div>
      ))}
      {groups.length > 0 && (
        <div class="oz-map-groups">
          {groups.map((name) => (
            <p key={name}>
              <Icon name="bookmark" />
              {messages.group(name)}
              {consumers
                .filter(({ group }) => group === name)
                .map((member) => (
                  <code key={member.name}>{member.name}</code>
                ))}
            </p>
          ))}
        </div>
      )}
    </div>
  );
}
