import type { Caveats, ImportNote } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useMessages } from '../../i18n/context.ts';
import { faultSearchMessages } from '../../i18n/fault-search/index.ts';
import { importMessages } from '../../i18n/import/index.ts';
import { Text } from './Text.tsx';

/** What the files of a cluster add to the verdict: what fails now, what no search covers, and what was assumed. */
export function CaveatList({ caveats: { present, gaps, assumed } }: { caveats: Caveats }): JSX.Element {
  const messages = useMessages(faultSearchMessages);
  const { remark, place } = useMessages(importMessages);
  const placed = ({ file, line }: Pick<ImportNote, 'file' | 'line'>): JSX.Element | false =>
    file !== undefined && <span class="oz-hunt-note">({place(file, line)})</span>;
  const notes = (list: readonly ImportNote[]): JSX.Element => (
    <ul>
      {list.map((note, index) => (
        <li key={index}>
          {remark(note)} {placed(note)}
        </li>
      ))}
    </ul>
  );
  return (
    <>
      {present.length > 0 && (
        <div class="oz-hunt-caveat" data-caveat="present">
          <strong>{messages.present.heading}</strong>
          <ul>
            {present.map((item, index) => (
              <li key={index}>
                <Text of={messages.present.item(item)} /> {placed(item)}
              </li>
            ))}
          </ul>
        </div>
      )}
      {gaps.length > 0 && (
        <div class="oz-hunt-caveat" data-caveat="gaps">
          <strong>{messages.gaps}</strong>
          {notes(gaps.map(({ note }) => note))}
        </div>
      )}
      {assumed.length > 0 && (
        <div class="oz-hunt-caveat" data-caveat="assumed">
          <strong>{messages.assumed}</strong>
          {notes(assumed)}
        </div>
      )}
    </>
  );
}
