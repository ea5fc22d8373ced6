import type { ComponentChildren, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { useLanguage } from '../../i18n/context.ts';
import { playgroundMessages } from '../../i18n/playground/index.ts';
import { Button } from '../kit/Button.tsx';
import { Icon } from '../kit/Icon.tsx';
import { captionOf } from './state/differences.ts';
import { PRESETS, type Presets } from './state/presets.ts';
import type { Shelf } from './state/shelf.ts';
import type { Shelved } from './state/stored.ts';
import { experimentOf } from './state/workspace.ts';
import { openPreset } from './use-shelf.ts';

export interface LibraryProps {
  shelf: Shelf;
  presets: Presets;
  onDone(): void;
  /** The buttons for files. */
  children: ComponentChildren;
}

/** Everything that can be opened. Whatever is chosen, the present work stays on the shelf. */
export function Library({ shelf, presets, onDone, children }: LibraryProps): JSX.Element {
  const { library, presets: names } = playgroundMessages[useLanguage()];
  const [entries, setEntries] = useState(shelf.list);
  const heading = useRef<HTMLHeadingElement>(null);
  return (
    <div class="oz-pg-library">
      <h3>{library.examples}</h3>
      <ul>
        {PRESETS.map((name) => (
          <li key={name}>
            <button
              type="button"
              class="oz-pg-card"
              data-preset={name}
              onClick={() => {
                openPreset(shelf, presets, name);
                onDone();
              }}
            >
              <strong>{names[name].title}</strong> <span>{names[name].text}</span>
            </button>
          </li>
        ))}
      </ul>
      <h3>{library.file}</h3>
      {children}
      <h3 ref={heading} tabIndex={-1}>
        {library.saved}
      </h3>
      <p class="oz-pg-note">{library.keeping}</p>
      {shelf.hasNewer() && <p class="oz-refusal">{library.newer}</p>}
      <ul>
        {entries.map((entry) => (
          <Entry
            key={entry.id}
            entry={entry}
            isCurrent={entry.id === shelf.$id.get()}
            onOpen={() => {
              shelf.open(entry.workspace, entry.atMs);
              onDone();
            }}
            onRemove={() => {
              shelf.remove(entry.id);
              setEntries(shelf.list());
              heading.current?.focus();
            }}
          />
        ))}
      </ul>
    </div>
  );
}

interface EntryProps {
  entry: Shelved;
  isCurrent: boolean;
  onOpen(): void;
  onRemove(): void;
}

function Entry({ entry: { id, workspace, savedAtMs }, isCurrent, onOpen, onRemove }: EntryProps): JSX.Element {
  const lang = useLanguage();
  const { library } = playgroundMessages[lang];
  // Nothing undoes a removal, so it takes a second press.
  const [isAsked, setAsked] = useState(false);
  const experiment = experimentOf(workspace);
  const topics = experiment.topics.map(({ name }) => name).join(', ');
  const when = new Date(savedAtMs).toLocaleString(lang, { dateStyle: 'medium', timeStyle: 'short' });
  const caption = captionOf(experiment, workspace.branches[0]?.experiment ?? experiment);
  return (
    <li data-saved={id}>
      <button type="button" class="oz-pg-card" aria-current={isCurrent} onClick={onOpen}>
        <strong>{[topics, caption].filter(Boolean).join(' · ')}</strong>{' '}
        <span>
          {library.size(experiment.brokers.length, workspace.branches.length)} · {isCurrent ? library.current : when}
        </span>
      </button>
      {!isCurrent && (
        <Button
          data-control="remove-saved"
          label={isAsked ? undefined : library.remove(topics)}
          onClick={isAsked ? onRemove : () => setAsked(true)}
        >
          {isAsked ? library.confirm : <Icon name="cross" />}
        </Button>
      )}
    </li>
  );
}
