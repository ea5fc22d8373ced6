import type { JSX } from 'preact';
import { Icon, type IconName } from './Icon.tsx';

/** Styles and tests find a button by a `data-` attribute, which is the same in every language. */
export interface ButtonProps extends Omit<JSX.ButtonHTMLAttributes<HTMLButtonElement>, 'onClick'> {
  onClick(): void;
  isPrimary?: boolean;
  /** It stays focusable while it is off, so that the keyboard doesn't lose its place. */
  isOff?: boolean;
  /** For a button whose face doesn't say what it does. */
  label?: string;
  /** Shown in place of a text. */
  icon?: IconName;
}

export function Button({ onClick, isPrimary, isOff, label, icon, children, ...attributes }: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={['oz-button', isPrimary && 'oz-primary', icon && 'oz-icon-button'].filter(Boolean).join(' ')}
      data-control={icon}
      aria-label={label}
      title={label}
      aria-disabled={isOff}
      onClick={() => isOff || onClick()}
      {...attributes}
    >
      {icon ? <Icon name={icon} /> : children}
    </button>
  );
}
