import type { SeekTarget } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { bookmarkMessages } from '../../i18n/bookmarks/index.ts';
import { useLanguage, useMessages } from '../../i18n/context.ts';
import { formatDuration } from '../../i18n/format.ts';
import type { StageProps } from '../kit/Controls.tsx';
import type { DrawnRun, View } from '../stage/view.ts';
import { Bookmarks } from './Bookmarks.tsx';
import { readLog, type Slot } from './slots.ts';
import { Tool } from './Tool.tsx';

const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;
const HOURS_AGO = [10, 6, 1];
const MOST_OFFSETS = 5;

/** Bookmarks on records that show their age. */
function Aged(run: DrawnRun): JSX.Element {
  const lang = useLanguage();
  const { partitions, atMs } = run.view;
  const cells = partitions.flatMap((partition) => readLog(partition)?.cells ?? []);
  const ageOf = ({ record }: Slot): string => {
    const cell = cells.find((one) => one.record === record);
    return cell ? `−${formatDuration(lang, Math.round((atMs - cell.timestampMs) / MINUTE_MS) * MINUTE_MS)}` : '';
  };
  return <Bookmarks {...run} noteOf={ageOf} />;
}

function Seeks({ player, view: { consumers, partitions } }: StageProps): JSX.Element | null {
  const messages = useMessages(bookmarkMessages);
  const [consumer] = consumers;
  const partition = partitions.find(({ topic }) => topic === consumer?.topic);
  if (!consumer || !partition) return null;
  const by = consumer.name;
  const offsets = readLog(partition)?.cells.map(({ offset }) => offset) ?? [];
  const seeks = (name: 'seek' | 'time', targets: [text: string, to: SeekTarget][]): JSX.Element => (
    <fieldset class="oz-group">
      <legend>{messages.tools[name]}</legend>
      <div class="oz-targets">
        {targets.map(([text, to]) => (
          <Tool key={text} player={player} name={name} step={{ type: 'seek', by, partition: partition.index, to }}>
            {text}
          </Tool>
        ))}
      </div>
    </fieldset>
  );
  return (
    <>
      {seeks(
        'time',
        HOURS_AGO.map((hours) => [messages.hoursAgo(hours), { agoMs: hours * HOUR_MS }]),
      )}
      <Tool player={player} name="commit" step={{ type: 'commit', by }} isPossible={consumer.status === 'member'}>
        {messages.tools.commit}
      </Tool>
      {seeks(
        'seek',
        offsets.slice(0, MOST_OFFSETS).map((offset) => [String(offset), offset]),
      )}
      <Tool player={player} name="read" step={{ type: 'poll', by, max: 1 }}>
        {messages.tools.read}
      </Tool>
    </>
  );
}

export const view: View = { Run: Aged, Controls: Seeks };
