import type { JSX } from 'preact';

export interface SelectProps {
  name: string;
  label: string;
  value: string;
  options: readonly string[];
  text?(option: string): string;
  onChange(value: string): void;
}

export function Select({ name, label, value, options, text = String, onChange }: SelectProps): JSX.Element {
  return (
    <label class="oz-field">
      <span>{label}</span>
      <select
        class="oz-input"
        name={name}
        value={value}
        onChange={({ currentTarget }) => onChange(currentTarget.value)}
      >
        {options.map((option) => (
          <option key={option} value={option}>
            {text(option)}
          </option>
        ))}
      </select>
    </label>
  );
}
