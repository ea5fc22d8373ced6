import type { Step } from '@offset-zero/sim';
import type { ComponentChildren, JSX } from 'preact';
import { Button } from '../kit/Button.tsx';
import type { Player } from '../player/player.ts';

export interface ToolProps {
  player: Player;
  name: string;
  step: Step;
  isPossible?: boolean;
  children: ComponentChildren;
}

/** Presses mean "and then": the last one, still being drawn in slow motion, is finished first. */
export function Tool({ player, name, step, isPossible = true, children }: ToolProps): JSX.Element {
  const act = (): void => {
    if (player.$playing.get()) player.seek(Number.POSITIVE_INFINITY);
    player.act(step);
  };
  return (
    <Button data-tool={name} isOff={!isPossible} onClick={act}>
      {children}
    </Button>
  );
}
