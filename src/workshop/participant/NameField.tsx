import type { JSX } from 'preact';
import { useMessages } from '../../i18n/context.ts';
import { roomMessages } from '../../i18n/room/index.ts';
import { ROOM_LIMITS } from '../protocol/limits.ts';
import { tidyName } from '../protocol/names.ts';

export function isTooLong(name: string): boolean {
  return [...tidyName(name)].length > ROOM_LIMITS.nameCharacters;
}

export function NameField({ name, onChange }: { name: string; onChange(name: string): void }): JSX.Element {
  const { join } = useMessages(roomMessages);
  const isWrong = isTooLong(name);
  return (
    <div class="oz-room-field">
      <label for="oz-name">{join.name}</label>
      <input
        id="oz-name"
        name="name"
        class="oz-input"
        autocomplete="nickname"
        enterkeyhint="go"
        spellcheck={false}
        aria-describedby="oz-name-hint"
        aria-invalid={isWrong}
        value={name}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
      <p id="oz-name-hint" aria-live="polite">
        {isWrong ? join.longName(ROOM_LIMITS.nameCharacters) : join.nameHint}
      </p>
    </div>
  );
}
