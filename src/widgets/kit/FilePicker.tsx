import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Button, type ButtonProps } from './Button.tsx';

interface FilePickerProps extends Omit<ButtonProps, 'onClick'> {
  multiple?: boolean;
  /** Called with one file at least. */
  onFiles(...files: File[]): unknown;
}

/** It has no `accept`: phones grey out the types that they don't know, and YAML is one. */
export function FilePicker({ multiple, onFiles, ...button }: FilePickerProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const take = async ({ currentTarget }: JSX.TargetedEvent<HTMLInputElement>): Promise<void> => {
    if (currentTarget.files?.length) await onFiles(...currentTarget.files);
    // Otherwise the same file, once mended, could not be picked again.
    currentTarget.value = '';
  };
  return (
    <>
      <Button {...button} onClick={() => input.current?.click()} />
      <input type="file" hidden multiple={multiple} ref={input} onChange={take} />
    </>
  );
}
