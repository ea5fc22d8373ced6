import type { ComponentChildren, JSX } from 'preact';

export interface ChoiceProps<Value> {
  label: ComponentChildren;
  options: readonly Value[];
  value: Value;
  onChange(value: Value): void;
  /** How an option reads; by default, as itself. */
  text?(option: Value): ComponentChildren;
}

/** A segmented switch. */
export function Choice<Value>({ label, options, value, onChange, text = String }: ChoiceProps<Value>): JSX.Element {
  return (
    <fieldset class="oz-group">
      <legend>{label}</legend>
      <div class="oz-segments">
        {options.map((option) => (
          <button
            type="button"
            key={String(option)}
            aria-pressed={String(option) === String(value)}
            onClick={() => onChange(option)}
          >
            {text(option)}
          </button>
        ))}
      </div>
    </fieldset>
  );
}
