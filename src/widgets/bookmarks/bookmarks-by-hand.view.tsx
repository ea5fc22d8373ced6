import type { JSX } from 'preact';
import { bookmarkMessages } from '../../i18n/bookmarks/index.ts';
import { useMessages } from '../../i18n/context.ts';
import type { StageProps } from '../kit/Controls.tsx';
import type { View } from '../stage/view.ts';
import { Bookmarks } from './Bookmarks.tsx';
import { Tool } from './Tool.tsx';

/** The first consumer's loop, one call at a time. */
function Calls({ player, view: { consumers } }: StageProps): JSX.Element | null {
  const { tools } = useMessages(bookmarkMessages);
  const [consumer] = consumers;
  if (!consumer) return null;
  const { name: by, status, held, isReading } = consumer;
  return (
    <div class="oz-bookmarks-calls">
      <Tool player={player} name="take" step={{ type: 'poll', by, max: 2, process: false }}>
        {tools.take}
      </Tool>
      <Tool player={player} name="process" step={{ type: 'process', by }} isPossible={held.length > 0 || isReading}>
        {tools.process}
      </Tool>
      {(['commit', 'crash'] as const).map((type) => (
        <Tool key={type} player={player} name={type} step={{ type, by }} isPossible={status === 'member'}>
          {tools[type]}
        </Tool>
      ))}
    </div>
  );
}

export const view: View = { Run: Bookmarks, Controls: Calls };
