import type { JSX } from 'preact';
import { useMessages } from '../../i18n/context.ts';
import { groupMessages } from '../../i18n/group/index.ts';
import type { Lane, View } from '../stage/view.ts';
import { formerOwners } from './holdings.ts';

function Owners({ player, view, label }: Lane): JSX.Element {
  const messages = useMessages(groupMessages);
  const [group] = view.groups;
  const former = formerOwners(player.$timeline.get().facts, view.factCount, group?.name ?? '');
  const partitions = (group?.bookmarks ?? []).map(({ partition, index, owner }) => {
    // What moved is how runs are compared. On a check's lone picture of its setup, it would read as the answer.
    const was = label ? former.get(partition) : undefined;
    return { index, owner, was: was === owner ? undefined : was };
  });
  const moved = partitions.filter(({ was }) => was).length;
  return (
    <>
      <p>
        <strong>{label ?? messages.group(group?.name ?? '—')}</strong>
        {moved > 0 && (
          <span data-figure="moved">
            {messages.moved} <b>{moved}</b>
          </span>
        )}
      </p>
      <ol>
        {partitions.map(({ index, owner, was }) => (
          <li key={index} data-owner={owner ?? undefined} data-moved={Boolean(was) || undefined}>
            <b>{owner ?? messages.nobody}</b> <span>P{index}</span> <small>{was && messages.former(was)}</small>
          </li>
        ))}
      </ol>
    </>
  );
}

/** Whose bookmark is on each partition, and in a comparison which have changed hands. The logs are stubs, so that many fit in a row. */
function Assignments({ lanes }: { lanes: Lane[] }): JSX.Element {
  return (
    <div class="oz-owners">
      {lanes.map((lane, index) => (
        <div key={index} data-part={`lane:${index}`}>
          <Owners {...lane} />
        </div>
      ))}
    </div>
  );
}

export const view: View = { Lanes: Assignments };
