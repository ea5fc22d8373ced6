import { useStore } from '@nanostores/preact';
import type { JSX } from 'preact';
import { useMessages } from '../../i18n/context.ts';
import { playgroundMessages } from '../../i18n/playground/index.ts';
import { useDesk } from './desk.ts';
import { branchOf, undrawnOf } from './state/workspace.ts';

/** Says how much of an imported cluster the picture leaves out. */
export function Undrawn(): JSX.Element | null {
  const { undrawn, linkedPart } = useMessages(playgroundMessages);
  const workspace = useStore(useDesk().sandbox.$workspace);
  const hidden = undrawnOf(branchOf(workspace));
  return hidden || workspace.isPart ? <p class="oz-pg-undrawn">{hidden ? undrawn(hidden) : linkedPart}</p> : null;
}
