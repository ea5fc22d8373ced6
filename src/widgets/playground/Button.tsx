import type { ComponentChildren, JSX } from 'preact';

export interface ButtonProps {
  /** Names it for styles and tests, in any language. */
  control: string;
  onClick(): void;
  isPrimary?: boolean;
  /** It keeps its place and its focus. */
  isOff?: boolean;
  isPressed?: boolean;
  /** For a button that shows only an icon. */
  label?: string;
  children: ComponentChildren;
}

export function Button({ control, onClick, isPrimary, isOff, isPressed, label, children }: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={isPrimary ? 'oz-button oz-primary' : 'oz-button'}
      data-control={control}
      aria-label={label}
      title={label}
      aria-disabled={isOff}
      aria-pressed={isPressed}
      onClick={() => isOff || onClick()}
    >
      {children}
    </button>
  );
}
