import { useStore } from '@nanostores/preact';
import type { JSX } from 'preact';
import { useMessages } from '../../../i18n/context.ts';
import { playgroundMessages } from '../../../i18n/playground/index.ts';
import { Stage } from '../../stage/Stage.tsx';
import { TopicListing } from '../../stage/TopicListing.tsx';
import { useDesk } from '../desk.ts';
import { Select } from '../forms/Select.tsx';
import { Groups } from './Groups.tsx';

/** One partition as the lessons draw it, with all that a cell of the map has no room for. */
export function Logs(): JSX.Element {
  const { fields } = useMessages(playgroundMessages);
  const { sandbox, $partition } = useDesk();
  const view = useStore(sandbox.active.$view);
  const ids = view.partitions.map(({ id }) => id);
  const asked = useStore($partition);
  const partition = view.partitions.find(({ id }) => id === asked) ?? view.partitions[0];
  return (
    <div class="oz-pg-logs">
      <Select
        name="partition"
        label={fields.partition}
        value={partition?.id ?? ''}
        options={ids}
        onChange={(id) => $partition.set(id)}
      />
      <Stage player={sandbox.active} view={view} only={partition?.id} show={['disk', 'epochs', 'segments']} />
      <TopicListing view={{ partitions: view.partitions.filter(({ topic }) => topic === partition?.topic) }} />
      <Groups view={view} topic={partition?.topic} />
    </div>
  );
}
