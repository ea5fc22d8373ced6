import type { BrokerView } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useMessages } from '../../../i18n/context.ts';
import { kitMessages } from '../../../i18n/kit/index.ts';
import { playgroundMessages } from '../../../i18n/playground/index.ts';
import { Icon } from '../../kit/Icon.tsx';
import { type BoardParts, racksOf, troubleOf } from './layout.ts';

/** With more, a phone has room only for their names. */
const MOST_WORDED_RACKS = 4;

function toneOf(broker: BrokerView): 'bad' | 'warn' | undefined {
  if (troubleOf(broker) === null) return undefined;
  return broker.status === 'down' ? 'bad' : 'warn';
}

/** A stripe behind each broker's column. */
export function Lanes({ brokers }: BoardParts): JSX.Element {
  return (
    <div class="oz-pg-row oz-pg-lanes">
      {brokers.map((broker, index) => (
        <i key={broker.id} data-tone={toneOf(broker)} style={{ gridColumn: index + 2 }} />
      ))}
    </div>
  );
}

export function BrokerHeads({ brokers, inspect }: BoardParts): JSX.Element {
  const kit = useMessages(kitMessages);
  const { board } = useMessages(playgroundMessages);
  const racks = racksOf(brokers).filter((rack) => rack !== null);
  const columnsOf = (name: string): string =>
    `${brokers.findIndex(({ rack }) => rack === name) + 2} / span ${brokers.filter(({ rack }) => rack === name).length}`;
  return (
    <>
      {racks.length > 0 && (
        <div class="oz-pg-row oz-pg-racks">
          {racks.map((name) => (
            <button
              type="button"
              key={name}
              class="oz-pg-rack"
              data-rack={name}
              style={{ gridColumn: columnsOf(name) }}
              aria-haspopup="dialog"
              title={board.rack(name)}
              aria-label={board.rack(name)}
              onClick={inspect({ kind: 'rack', name })}
            >
              <bdi>{racks.length > MOST_WORDED_RACKS ? name : board.rack(name)}</bdi>
            </button>
          ))}
        </div>
      )}
      <div class="oz-pg-row oz-pg-brokers">
        {brokers.map((broker, index) => {
          const { id } = broker;
          const trouble = troubleOf(broker);
          return (
            <button
              type="button"
              key={id}
              class="oz-pg-broker"
              data-broker={id}
              data-state={trouble ?? 'running'}
              data-tone={toneOf(broker)}
              style={{ gridColumn: index + 2 }}
              aria-haspopup="dialog"
              onClick={inspect({ kind: 'broker', id })}
            >
              <strong>
                <span class="oz-pg-roomy">{board.broker} </span>
                {id}
              </strong>{' '}
              <small>
                {trouble && <Icon name={broker.status === 'down' ? 'cross' : broker.isolated ? 'cut' : 'wait'} />}
                <span class="oz-pg-roomy">{trouble ? kit.brokerStates[trouble] : board.running}</span>
              </small>
            </button>
          );
        })}
      </div>
    </>
  );
}
