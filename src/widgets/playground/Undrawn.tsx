import { useStore } from '@nanostores/preact';
import type { JSX } from 'preact';
import { useMessages } from '../../i18n/context.ts';
import { playgroundMessages } from '../../i18n/playground/index.ts';
import { useDesk } from './desk.ts';
import { branchOf } from './state/workspace.ts';

/** Says how much of an imported cluster the picture leaves out. */
export function Undrawn(): JSX.Element | null {
  const { undrawn } = useMessages(playgroundMessages);
  const hidden = branchOf(useStore(useDesk().sandbox.$workspace)).backdrop?.hidden;
  if (!hidden || hidden.partitions + hidden.brokers <= 0) return null;
  return <p class="oz-pg-undrawn">{undrawn(hidden)}</p>;
}
