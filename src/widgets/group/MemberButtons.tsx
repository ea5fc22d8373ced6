import type { Step } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useMessages } from '../../i18n/context.ts';
import { groupMessages } from '../../i18n/group/index.ts';
import { Button } from '../kit/Button.tsx';
import type { StageProps } from '../kit/Controls.tsx';
import { prefersReducedMotion } from '../player/clock.ts';

/** The load lasts only so long, so each press plays this much of it and leaves the rest for the next. */
const TURN_SECONDS = 5;

/** Adds a member that works as fast as the script's own, takes away the last one, or lets time pass. */
export function MemberButtons({ player, view }: StageProps): JSX.Element {
  const messages = useMessages(groupMessages);
  const { experiment, endMs } = player.$timeline.get();
  const everyMs = experiment.steps.find((step) => step.type === 'consume')?.everyMs ?? 0;
  const isSilent = (name: string): boolean => view.groups.some(({ silent }) => silent.some((one) => one.name === name));
  const away = view.consumers.filter(({ status }) => status !== 'member');
  const joiner = (away.find(({ name }) => !isSilent(name)) ?? away[0])?.name;
  const leaver = view.consumers.findLast(({ status }) => status === 'member')?.name;
  const takeTurn = (step?: Step): void => {
    const fromMs = player.$atMs.get();
    if (step) player.act(step);
    const toMs = fromMs + TURN_SECONDS * 1000;
    if (prefersReducedMotion()) player.seek(toMs);
    else player.playTo(toMs);
  };
  const button = (name: string, text: string, isPossible: boolean, step?: Step): JSX.Element => (
    <Button data-action={name} isOff={!isPossible} onClick={() => takeTurn(step)}>
      {text}
    </Button>
  );
  return (
    <div class="oz-member-buttons">
      {button('add', messages.add(joiner ?? ''), Boolean(joiner), { type: 'consume', by: joiner ?? '', everyMs })}
      {(['close', 'crash'] as const).map((type) =>
        button(type, messages[type](leaver ?? ''), Boolean(leaver), { type, by: leaver ?? '' }),
      )}
      {button('wait', messages.wait(TURN_SECONDS), view.atMs < endMs)}
    </div>
  );
}
