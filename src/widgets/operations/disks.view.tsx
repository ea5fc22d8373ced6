import { diskUse } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { useLanguage, useMessages } from '../../i18n/context.ts';
import { formatBytes } from '../../i18n/format.ts';
import { operationsMessages } from '../../i18n/operations/index.ts';
import { partName } from '../kit/part.ts';
import type { DrawnRun, View } from '../stage/view.ts';

/** Each broker's segment files as a bar, with the values apart from what the format adds. */
function Disks({ player, view }: DrawnRun): JSX.Element {
  const lang = useLanguage();
  const messages = useMessages(operationsMessages);
  const timeline = player.$timeline.get();
  const atLast = useMemo(() => diskUse(timeline.viewAt(timeline.endMs)), [timeline]);
  const disks = diskUse(view);
  const scale = Math.max(1, ...[...disks, ...atLast].map(({ bytes }) => bytes));
  const total = disks.reduce((sum, { bytes }) => sum + bytes, 0);
  return (
    <div class="oz-moving oz-moving-disks">
      <p data-figure="total">
        {messages.total} <b>{formatBytes(lang, total)}</b>
      </p>
      {disks.map(({ broker, bytes, valueBytes }) => (
        <div key={broker} class="oz-moving-row" data-part={partName('broker', broker)}>
          <p>
            <b>{messages.broker(broker)}</b> <em>{formatBytes(lang, bytes)}</em>
          </p>
          <div>
            <i style={{ '--at': 0, '--to': valueBytes / scale }} />
            <i data-overhead style={{ '--at': valueBytes / scale, '--to': bytes / scale }} />
          </div>
        </div>
      ))}
      <p class="oz-moving-figures">
        <span>
          <i /> {messages.values}
        </span>
        <span>
          <i data-overhead /> {messages.overhead}
        </span>
      </p>
    </div>
  );
}

export const view: View = { Run: Disks };
