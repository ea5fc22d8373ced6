import type { JSX } from 'preact';
import { useMessages } from '../../i18n/context.ts';
import { keysMessages } from '../../i18n/keys/index.ts';
import { type KeyList, MOST_CHARACTERS, MOST_KEYS } from './key-list.ts';
import './keys.css';

interface OwnKeysProps {
  text: string;
  list: KeyList;
  onChange(text: string): void;
}

/** The learner's own list, with whatever about it needs saying. */
export function OwnKeys({ text, list, onChange }: OwnKeysProps): JSX.Element {
  const { own } = useMessages(keysMessages);
  return (
    <div class="oz-own-keys">
      <label class="oz-field">
        <span>{own.list(MOST_KEYS)}</span>
        <textarea
          class="oz-input"
          rows={3}
          wrap="off"
          value={text}
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
      </label>
      {list.refusal === null ? (
        <p class="oz-keys-note">
          {list.blankLines > 0 && own.blankLines(list.blankLines)} {list.padded > 0 && own.padded(list.padded)}
        </p>
      ) : (
        <p class="oz-refusal" role="alert">
          {list.refusal === 'too-many-keys' ? own.tooManyKeys(MOST_KEYS) : own.tooManyCharacters(MOST_CHARACTERS)}
        </p>
      )}
    </div>
  );
}
