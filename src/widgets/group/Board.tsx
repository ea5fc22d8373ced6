import { useStore } from '@nanostores/preact';
import type { Bookmark, ConsumerView, GroupView } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { bookmarkMessages } from '../../i18n/bookmarks/index.ts';
import { useMessages } from '../../i18n/context.ts';
import { type GroupMessages, groupMessages } from '../../i18n/group/index.ts';
import { readLog, slotsOf } from '../bookmarks/slots.ts';
import { Headline, MOST_CELLS, Pin, Track } from '../bookmarks/Track.tsx';
import { Icon } from '../kit/Icon.tsx';
import { partName } from '../kit/part.ts';
import type { Playback } from '../player/playback.ts';
import type { DrawnRun } from '../stage/view.ts';

const FEWEST_COLUMNS = 5;
/** A long log is drawn at this scale until it outgrows it. */
const BAR_COLUMNS = 50;

function stateOf({ status, positions }: ConsumerView, group: GroupView): keyof GroupMessages['states'] | 'reading' {
  if (status !== 'member') return status;
  if (positions.length > 0) return 'reading';
  return group.isRebalancing ? 'waiting' : 'idle';
}

function Member({ consumer, group }: { consumer: ConsumerView; group: GroupView }): JSX.Element {
  const messages = useMessages(groupMessages);
  const { name, read } = consumer;
  const state = stateOf(consumer, group);
  return (
    <li data-member={name} data-state={state} data-part={partName('consumer', name)}>
      <code>{name}</code>{' '}
      {state === 'reading' ? (
        <b data-busy={read.length > 0 || undefined}>
          <Icon name="check" />
          <span class="oz-hidden">{messages.processed}</span> {read.length}
        </b>
      ) : (
        <span>{messages.states[state]}</span>
      )}
    </li>
  );
}

function Countdown({ player, untilMs }: { player: Playback; untilMs: number }): JSX.Element {
  const seconds = Math.max(0, Math.ceil((untilMs - useStore(player.$atMs)) / 1000));
  return <>{useMessages(groupMessages).silent(seconds)}</>;
}

interface OwnerProps {
  player: Playback;
  group: GroupView;
  bookmark: Bookmark;
  columns: number;
}

/** A dead member's position died with it, so its bookmark is drawn at the commit. */
function Owner({
  player,
  group,
  bookmark: { partition, owner, position, committed },
  columns,
}: OwnerProps): JSX.Element {
  const messages = useMessages(groupMessages);
  const dead =
    owner === null
      ? group.silent.find(({ topic, partitions }) => partitions.some((index) => `${topic}-${index}` === partition))
      : undefined;
  const name = owner ?? dead?.name;
  return (
    <Pin kind="position" offset={name ? (position ?? committed ?? 0) : null} columns={columns} isDead={Boolean(dead)}>
      {dead && <Icon name="cross" />}
      {name ? <b>{name}</b> : messages.unowned}
      {dead && <Countdown player={player} untilMs={dead.expiresAtMs} />}
    </Pin>
  );
}

function Board({ player, view, group }: DrawnRun & { group?: GroupView | undefined }): JSX.Element {
  const messages = useMessages(groupMessages);
  const { commit } = useMessages(bookmarkMessages);
  const { facts, result } = player.$timeline.get();
  const logs = view.partitions.flatMap((partition) => {
    const bookmark = group?.bookmarks.find((one) => one.partition === partition.id);
    return group && !bookmark ? [] : [{ partition, bookmark, slots: slotsOf(view, facts, partition, group?.name) }];
  });
  const longest = Math.max(0, ...logs.map(({ partition }) => readLog(partition)?.logEndOffset ?? 0));
  const atLast = Math.max(longest, ...logs.map(({ partition }) => result.partitions[partition.id]?.logEndOffset ?? 0));
  const columns = atLast > MOST_CELLS ? Math.max(BAR_COLUMNS, longest) : Math.max(FEWEST_COLUMNS, atLast);
  return (
    <div class="oz-group-board" data-rebalancing={group?.isRebalancing || undefined}>
      {group && (
        <>
          <p class="oz-reading-head">
            <span>{messages.group(group.name)}</span>
            {group.isRebalancing ? (
              <strong class="oz-group-board-rebalance">{messages.rebalancing}</strong>
            ) : (
              <Headline slots={logs.flatMap(({ slots }) => slots)} />
            )}
          </p>
          <ul class="oz-group-board-members">
            {view.consumers
              .filter((consumer) => consumer.group === group.name)
              .map((consumer) => (
                <Member key={consumer.name} consumer={consumer} group={group} />
              ))}
          </ul>
        </>
      )}
      <div class="oz-group-board-logs">
        {logs.map(({ partition: { id, index }, bookmark, slots }) => (
          <div key={id} data-partition={index} data-part={partName('partition', id)}>
            <code title={id}>P{index}</code>
            <Track slots={slots} columns={columns} lagOf={bookmark}>
              {group && bookmark && <Owner player={player} group={group} bookmark={bookmark} columns={columns} />}
              {bookmark && bookmark.committed !== null && (
                <Pin kind="commit" offset={bookmark.committed} columns={columns}>
                  {commit} <b>{bookmark.committed}</b>
                </Pin>
              )}
            </Track>
          </div>
        ))}
      </div>
    </div>
  );
}

/** For each group: its members, and its partitions as logs, each with its owner's bookmark and the group's commit. */
export function Boards(run: DrawnRun): JSX.Element {
  const { groups } = run.view;
  return (
    <>
      {groups.length === 0 ? (
        <Board {...run} />
      ) : (
        groups.map((group) => <Board key={group.name} {...run} group={group} />)
      )}
    </>
  );
}
