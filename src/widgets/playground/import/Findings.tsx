import { type ImportedCluster, type ImportNote, NEVER, type Place } from '@offset-zero/sim';
import type { ComponentChildren, JSX } from 'preact';
import { useMessages } from '../../../i18n/context.ts';
import { importMessages } from '../../../i18n/import/index.ts';

const MOST_LISTED = 400;

/** These say only what stood in for something absent. The others may mean that the run is not the user's cluster. */
const ROUTINE: readonly ImportNote['code'][] = [
  'no-broker-file',
  'elr-stated',
  'elr-by-version',
  'skipped-lines',
  'other-leader',
  'being-deleted',
  'controller-only',
  'consumer-settings',
  'internal-left-out',
  'broker-not-listed',
  'profile-left-out',
  'value-out-of-model',
];

/** Gives a way to show the place, if it is in text that the user can edit here. */
export type PlaceFinder = (place: Partial<Place>) => (() => void) | undefined;

interface PlacedProps {
  place: Partial<Place>;
  find: PlaceFinder;
  children: ComponentChildren;
}

export function Placed({ place, find, children }: PlacedProps): JSX.Element {
  const messages = useMessages(importMessages);
  const show = find(place);
  const text = place.file === undefined ? undefined : messages.place(place.file, place.line);
  return (
    <li>
      {children}{' '}
      {show ? (
        <button type="button" class="oz-import-place" onClick={show}>
          {text}
        </button>
      ) : (
        text && <span class="oz-import-place">{text}</span>
      )}
    </li>
  );
}

export function Warnings({ cluster, find }: { cluster: ImportedCluster; find: PlaceFinder }): JSX.Element | null {
  const messages = useMessages(importMessages);
  const notes = cluster.notes.filter(({ code }) => !ROUTINE.includes(code));
  if (notes.length === 0) return null;
  return (
    <div class="oz-import-box" data-tone="warn">
      <strong>{messages.warnings}</strong>
      <Notes notes={notes} find={find} />
    </div>
  );
}

function Notes({ notes, find }: { notes: readonly ImportNote[]; find: PlaceFinder }): JSX.Element {
  const messages = useMessages(importMessages);
  return (
    <ul>
      {notes.map((note, index) => (
        <Placed key={index} place={note} find={find}>
          {messages.remark(note)}
        </Placed>
      ))}
    </ul>
  );
}

/** What was read, used and left out, each folded away behind its count. */
export function Findings({ cluster, find }: { cluster: ImportedCluster; find: PlaceFinder }): JSX.Element {
  const messages = useMessages(importMessages);
  const { inputs, unmodelled } = cluster;
  const used = cluster.used.toSorted((a, b) => `${a.level} ${a.name}`.localeCompare(`${b.level} ${b.name}`, 'en'));
  const routine = cluster.notes.filter(({ code }) => ROUTINE.includes(code));
  return (
    <div>
      <Fold name="read" title={messages.read} count={inputs.length}>
        <ul>
          {inputs.slice(0, MOST_LISTED).map((input, index) => (
            <Placed key={index} place={input} find={find}>
              {messages.kinds[input.kind]}
            </Placed>
          ))}
        </ul>
      </Fold>
      <Fold name="used" title={messages.used} count={used.length}>
        <ul class="oz-import-used">
          {used.slice(0, MOST_LISTED).map(({ level, written, name, value, count }, index) => (
            <li key={index}>
              <span class="oz-chip">{messages.levels[level]}</span>{' '}
              <code>
                {written !== name && `${written} → `}
                {name}=<b>{value === NEVER ? 'Long.MAX_VALUE' : String(value)}</b>
              </code>
              {count > 1 && <span class="oz-import-place"> ×{count}</span>}
            </li>
          ))}
        </ul>
      </Fold>
      <Fold name="unmodelled" title={messages.unmodelled} count={unmodelled.length}>
        <p class="oz-import-quiet">{messages.unmodelledHint}</p>
        <ul class="oz-import-names">
          {unmodelled.slice(0, MOST_LISTED).map(({ name }) => (
            <li key={name}>
              <code>{name}</code>
            </li>
          ))}
        </ul>
      </Fold>
      <Fold name="assumptions" title={messages.assumptions} count={routine.length}>
        <Notes notes={routine} find={find} />
      </Fold>
    </div>
  );
}

interface FoldProps {
  name: string;
  title: string;
  count: number;
  children: ComponentChildren;
}

function Fold({ name, title, count, children }: FoldProps): JSX.Element | null {
  const messages = useMessages(importMessages);
  if (count === 0) return null;
  return (
    <details data-list={name}>
      <summary>
        {title} <span class="oz-chip">{count}</span>
      </summary>
      {children}
      {count > MOST_LISTED && <p class="oz-import-quiet">{messages.more(count - MOST_LISTED)}</p>}
    </details>
  );
}
