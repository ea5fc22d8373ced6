import { useStore } from '@nanostores/preact';
import { usesTransactions } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { useMessages } from '../../../i18n/context.ts';
import { playgroundMessages } from '../../../i18n/playground/index.ts';
import { HealthChips } from '../../kit/HealthChips.tsx';
import { Tally } from '../../kit/Ledger.tsx';
import { Flights } from '../../stage/Flights.tsx';
import '../../stage/stage.css';
import '../../voters/voter-strip.css';
import { Approximations } from '../../approximations/Approximations.tsx';
import { VoterStrip } from '../../voters/VoterStrip.tsx';
import { useDesk } from '../desk.ts';
import { attempt } from '../state/sandbox.ts';
import { experimentOf, withActive } from '../state/workspace.ts';
import { BrokerHeads, Lanes } from './BrokerHeads.tsx';
import './board.css';
import './captions.css';
import { Consumers, Producers } from './Clients.tsx';
import { Headline } from './Headline.tsx';
import { Legend } from './Legend.tsx';
import { Links } from './Links.tsx';
import { byRack, type Inspect } from './layout.ts';
import { PartitionRow } from './PartitionRow.tsx';

const MOST_ROWS_IN_VIEW = 5;

/** The picture of the active branch, and of the compared one. They keep the order of their letters. */
export function Boards(): JSX.Element {
  const { sandbox } = useDesk();
  const workspace = useStore(sandbox.$workspace);
  const { active, compared } = workspace;
  const letters = compared === null ? [active] : [active, compared].sort();
  return (
    <div class="oz-pg-boards" tabIndex={-1} data-compared={compared === null ? undefined : ''}>
      {letters.map((letter, place) => (
        <Board key={place} letter={letter} isActive={letter === active} isCompared={compared !== null} />
      ))}
      <Legend hasTransactions={usesTransactions(experimentOf(workspace))} />
    </div>
  );
}

interface BoardProps {
  letter: string;
  isActive: boolean;
  isCompared: boolean;
}

/** Brokers are columns and partitions are rows, so each cell is a replica and a failure is a red column. */
function Board({ letter, isActive, isCompared }: BoardProps): JSX.Element {
  const messages = useMessages(playgroundMessages);
  const { sandbox, $inspected } = useDesk();
  // The two playbacks change places when the other branch becomes active, so both are watched.
  const [activeView, comparedView] = [useStore(sandbox.active.$view), useStore(sandbox.compared.$view)];
  const [playback, view] = isActive ? [sandbox.active, activeView] : [sandbox.compared, comparedView];
  const root = useRef<HTMLDivElement>(null);
  const brokers = byRack(view.brokers);
  const inspect: Inspect = (thing) => (event) => {
    sandbox.clock.pause();
    const inspected = { thing, anchor: event.currentTarget };
    if (isActive) $inspected.set(inspected);
    else attempt(sandbox, sandbox.show(withActive(sandbox.$workspace.get(), letter)), () => $inspected.set(inspected));
  };
  const parts = { view, brokers, inspect };
  return (
    <section
      class="oz-pg-board"
      aria-label={messages.branches.name(letter)}
      data-board={letter}
      data-active={isActive ? '' : undefined}
      data-at-ms={view.atMs}
      style={{ '--brokers': brokers.length }}
    >
      <div class="oz-pg-board-parts">
        <div class="oz-pg-board-head">
          {isCompared && <b class="oz-pg-letter">{letter}</b>}
          <Headline timeline={playback.$timeline.get()} view={view} />
        </div>
        <div class="oz-pg-gauges">
          <Tally ledger={view.ledger} />
          <HealthChips health={view.health} />
        </div>
        <div class="oz-pg-picture" ref={root}>
          <Producers {...parts} />
          <VoterStrip
            view={view}
            onVoter={(id) => inspect({ kind: 'broker', id })}
            onLink={(link) => inspect({ kind: 'link', link })}
          />
          <div class="oz-pg-map" data-tall={view.partitions.length > MOST_ROWS_IN_VIEW ? '' : undefined}>
            <Lanes {...parts} />
            <BrokerHeads {...parts} />
            {brokers.length > 1 && <Links {...parts} />}
            {view.partitions.map((partition) => (
              <PartitionRow key={partition.id} partition={partition} {...parts} />
            ))}
          </div>
          <Consumers {...parts} />
          <Flights key={isActive} player={playback} view={view} stage={root} />
        </div>
        <Approximations timelines={[playback.$timeline.get()]} atMs={view.atMs} />
      </div>
    </section>
  );
}
