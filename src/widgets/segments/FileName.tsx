import type { JSX } from 'preact';
import './segments.css';

const NAME_DIGITS = 20;

/** Kafka pads the base offset with zeros, so that names sort in offset order. */
export function FileName({ baseOffset }: { baseOffset: number }): JSX.Element {
  return (
    <code class="oz-file-name">
      <span aria-hidden="true">{'0'.repeat(NAME_DIGITS - String(baseOffset).length)}</span>
      <b>{baseOffset}</b>.log
    </code>
  );
}
