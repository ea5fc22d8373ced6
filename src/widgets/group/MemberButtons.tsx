import type { Step } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useMessages } from '../../i18n/context.ts';
import { groupMessages } from '../../i18n/group/index.ts';
import type { StageProps } from '../kit/Lab.tsx';
import { memo } from '../kit/memo.ts';

/** Adds a member that works as fast as the script's own, or takes away the last one. */
export const MemberButtons = memo(({ player, view }: StageProps): JSX.Element => {
  const messages = useMessages(groupMessages);
  const model = player.$timeline.get().experiment.steps.find((step) => step.type === 'consume');
  const isSilent = (name: string): boolean => view.groups.some(({ silent }) => silent.some((one) => one.name === name));
  // Before the first step nobody is a member, though the script's own consumer is about to be.
  const hasBegun = view.factCount > 0;
  const isRunning = ({ name, status }: (typeof view.consumers)[number]): boolean =>
    hasBegun ? status === 'member' : name === model?.by;
  const away = view.consumers.filter((consumer) => !isRunning(consumer));
  const joiner = (away.find(({ name }) => !isSilent(name)) ?? away[0])?.name;
  const leaver = view.consumers.findLast(isRunning)?.name;
  const button = (kind: 'add' | 'close' | 'crash', by: string | undefined): JSX.Element => {
    const stepBy = (name: string): Step =>
      kind === 'add' ? { type: 'consume', by: name, everyMs: model?.everyMs ?? 0 } : { type: kind, by: name };
    return (
      <button
        type="button"
        class="oz-button"
        data-action={kind}
        aria-disabled={by === undefined}
        onClick={() => by !== undefined && player.act(stepBy(by))}
      >
        {messages[kind](by ?? '').trim()}
      </button>
    );
  };
  return (
    <div class="oz-member-buttons">
      {button('add', joiner)}
      {button('close', leaver)}
      {button('crash', leaver)}
    </div>
  );
});
