import type { JSX } from 'preact';

const LONGEST_TYPED = 200;

export interface TextFieldProps {
  label: string;
  name: string;
  value: string;
  placeholder?: string;
  maxLength?: number;
  isOff?: boolean;
  onChange(value: string): void;
}

/**
 * Text for a record. A phone must not capitalise or correct it, since a key is its bytes. Put it in a form: the Enter
 * that ends a Hangul syllable fires two key events, but submits at most once.
 */
export function TextField({
  label,
  isOff,
  onChange,
  maxLength = LONGEST_TYPED,
  ...input
}: TextFieldProps): JSX.Element {
  return (
    <label class="oz-field">
      <span>{label}</span>
      <input
        {...input}
        class="oz-input"
        disabled={isOff}
        maxLength={maxLength}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}
