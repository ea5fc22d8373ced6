import type { SendStep } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useLanguage, useMessages } from '../../i18n/context.ts';
import { formatDuration } from '../../i18n/format.ts';
import { segmentsMessages } from '../../i18n/segments/index.ts';
import { Button } from '../kit/Button.tsx';
import type { StageProps } from '../kit/Controls.tsx';
import { nextSend } from '../kit/offers.ts';

/** Writes as the run's first producer does, each record in a batch of its own unless `every` paces them. */
export function write({ player, view }: StageProps, fields: Partial<SendStep>): void {
  const [producer] = view.producers;
  if (!producer) return;
  const model = nextSend(player.$timeline.get().experiment, view, producer.name);
  player.act({ ...model, ...(fields.everyMs === undefined && { flush: true }), ...fields });
}

/** A run ends soon after its last action, so time is skipped by an action that lies that far ahead and does nothing. */
export function SkipButton({ player, ms }: Pick<StageProps, 'player'> & { ms: number }): JSX.Element {
  const label = useMessages(segmentsMessages).wait(formatDuration(useLanguage(), ms));
  const skip = (): void => {
    const run = player.save();
    const atMs = run.atMs + ms;
    const idle = { atMs, step: { type: 'wait', ms: 0 } } as const;
    player.restore({ ...run, atMs, actions: [...run.actions, idle].sort((a, b) => a.atMs - b.atMs) });
  };
  return (
    <Button data-action={`wait-${ms}`} onClick={skip}>
      {label}
    </Button>
  );
}
