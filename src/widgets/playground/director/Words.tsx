import type { JSX } from 'preact';

interface WordsProps {
  name: string;
  label: string;
  value: string;
  maxLength: number;
  placeholder?: string;
  onChange(value: string): void;
}

/** One line of the author's prose. It wraps, so that all of it can be read on a phone. */
export function Words({ label, onChange, ...field }: WordsProps): JSX.Element {
  return (
    <label class="oz-field">
      <span>{label}</span>
      <textarea
        {...field}
        class="oz-input"
        rows={1}
        onKeyDown={(event) => event.key === 'Enter' && !event.isComposing && event.preventDefault()}
        onInput={({ currentTarget }) => onChange(currentTarget.value.replaceAll('\n', ' '))}
      />
    </label>
  );
}
