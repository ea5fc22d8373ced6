import { useStore } from '@nanostores/preact';
import type { Bookmark, ConsumerView, GroupView } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useMessages } from '../../i18n/context.ts';
import { type GroupMessages, groupMessages } from '../../i18n/group/index.ts';
import { Icon } from '../kit/Icon.tsx';
import type { StageProps } from '../kit/Lab.tsx';
import { memo } from '../kit/memo.ts';
import type { Player } from '../player/player.ts';
import './group.css';
import { formerOwners } from './holdings.ts';

type Holding = keyof GroupMessages['holdings'];
type State = keyof GroupMessages['states'];

const HOLDINGS: readonly Holding[] = ['owns', 'stuck', 'former'];
/** The backlog that fills a partition's gauge. */
const FULL_GAUGE = 30;

function stateOf({ status, positions }: ConsumerView, group: GroupView): State {
  if (status !== 'member') return status === 'crashed' ? 'expelled' : status;
  if (positions.length > 0) return 'reading';
  return group.isRebalancing ? 'waiting' : 'idle';
}

function Countdown({ player, untilMs }: { player: Player; untilMs: number }): JSX.Element {
  const seconds = Math.max(0, Math.ceil((untilMs - useStore(player.$atMs)) / 1000));
  return <>{useMessages(groupMessages).silent(seconds)}</>;
}

function HoldingMark({ holding }: { holding: Holding }): JSX.Element {
  return (
    <span class="oz-holding" data-holding={holding}>
      {holding !== 'former' && <Icon name={holding === 'owns' ? 'check' : 'cross'} />}
    </span>
  );
}

/** The first group of a run as a table: a row for each consumer, a column for each partition. */
export const GroupStage = memo(({ player, view }: StageProps): JSX.Element | null => {
  const messages = useMessages(groupMessages);
  const [group] = view.groups;
  if (!group) return null;
  const { facts, result } = player.$timeline.get();
  const hasRecords = result.sends.length > 0;
  const former = formerOwners(facts, view.factCount);
  const consumers = view.consumers.filter((consumer) => consumer.group === group.name);
  const holdingOf = (name: string, { partition, index, owner }: Bookmark): Holding | null => {
    if (owner === name) return 'owns';
    if (group.silent.some((member) => member.name === name && member.partitions.includes(index))) return 'stuck';
    return former.get(partition) === name ? 'former' : null;
  };
  return (
    <div class="oz-members">
      <table>
        <caption>
          {messages.caption(group.name, consumers[0]?.topic ?? '')}{' '}
          <span class="oz-chip" data-tone="warn" hidden={!group.isRebalancing}>
            {messages.rebalancing}
          </span>
        </caption>
        <thead>
          <tr>
            <th scope="row">{messages.partition}</th>
            {group.bookmarks.map(({ index }) => (
              <th key={index} scope="col">
                <code>{index}</code>
              </th>
            ))}
            {hasRecords && <th scope="col">{messages.processed}</th>}
          </tr>
        </thead>
        <tbody>
          {hasRecords && (
            <tr class="oz-members-unread">
              <th scope="row">{messages.unread}</th>
              {group.bookmarks.map(({ index, unread }) => (
                <td key={index}>
                  <span style={{ '--level': Math.min(1, (unread ?? 0) / FULL_GAUGE) }}>{unread ?? '–'}</span>
                </td>
              ))}
              <td />
            </tr>
          )}
          {consumers.map((consumer) => {
            const { name, status, read } = consumer;
            const silence = status === 'crashed' ? group.silent.findLast((member) => member.name === name) : undefined;
            const state = stateOf(consumer, group);
            return (
              <tr key={name} data-member={name} data-state={silence ? 'silent' : state}>
                <th scope="row">
                  <code>{name}</code>
                  <small>
                    {silence ? <Countdown player={player} untilMs={silence.expiresAtMs} /> : messages.states[state]}
                  </small>
                </th>
                {group.bookmarks.map((bookmark) => {
                  const holding = holdingOf(name, bookmark);
                  return (
                    <td key={bookmark.index} data-partition={bookmark.index}>
                      {holding && <HoldingMark holding={holding} />}
                      {holding && <span class="oz-hidden">{messages.holdings[holding]}</span>}
                    </td>
                  );
                })}
                {hasRecords && <td class="oz-members-count">{read.length}</td>}
              </tr>
            );
          })}
        </tbody>
      </table>
      <p class="oz-members-legend" aria-hidden="true">
        {HOLDINGS.map((holding) => (
          <span key={holding}>
            <HoldingMark holding={holding} /> {messages.holdings[holding]}
          </span>
        ))}
      </p>
    </div>
  );
});
