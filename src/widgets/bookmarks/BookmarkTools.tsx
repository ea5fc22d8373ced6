import type { SeekTarget, Step } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { bookmarkMessages } from '../../i18n/bookmarks/index.ts';
import { useMessages } from '../../i18n/context.ts';
import { Choice } from '../kit/Choice.tsx';
import type { StageProps } from '../kit/Lab.tsx';
import { memo } from '../kit/memo.ts';
import { nextSend } from '../kit/offers.ts';

export const TOOLS = ['read', 'take', 'process', 'commit', 'crash', 'send', 'seek', 'time'] as const;
export type Tool = (typeof TOOLS)[number];

/** As many as a phone shows side by side. */
const MOST_RECORDS = 8;
const HOURS_AGO = [10, 6, 3, 1];
const HOUR_MS = 3_600_000;

export const BookmarkTools = memo(
  ({ player, view, tools }: StageProps & { tools: readonly Tool[] }): JSX.Element | null => {
    const messages = useMessages(bookmarkMessages);
    const [chosen, choose] = useState(0);
    const consumer = view.consumers[chosen];
    if (!consumer) return null;
    const { experiment } = player.$timeline.get();
    const by = consumer.name;
    const isMember = consumer.status === 'member';

    // Presses mean "and then": the last one, still being drawn in slow motion, is finished first.
    const act = (step: () => Step): void => {
      if (player.$playing.get() && experiment.actions.length > 0) player.seek(Number.POSITIVE_INFINITY);
      player.act(step());
    };
    const button = (name: string, text: string, step: () => Step, isPossible: boolean = true): JSX.Element => (
      <button
        type="button"
        key={name}
        class="oz-button"
        data-tool={name}
        aria-disabled={!isPossible}
        onClick={() => isPossible && act(step)}
      >
        {text}
      </button>
    );
    const single = (tool: Tool, step: Step, isPossible?: boolean): JSX.Element =>
      button(tool, messages.tools[tool], () => step, isPossible);
    const seeks = (tool: Tool, targets: [text: string, to: SeekTarget][]): JSX.Element => (
      <fieldset key={tool} class="oz-group">
        <legend>{messages.tools[tool]}</legend>
        <div class="oz-targets">
          {targets.map(([text, to], index) =>
            button(`${tool}-${index}`, text, () => ({ type: 'seek', by, partition: 0, to })),
          )}
        </div>
      </fieldset>
    );
    const sentCount = player.$timeline.get().result.sends.length;
    const send = (): Step => nextSend(experiment, player.$view.get(), view.producers[0]?.name ?? '');
    const controls: Record<Tool, JSX.Element> = {
      read: single('read', { type: 'poll', by, max: 1 }),
      take: single('take', { type: 'poll', by, max: 2, process: false }),
      process: single('process', { type: 'process', by }, consumer.held.length > 0 || consumer.isReading),
      commit: single('commit', { type: 'commit', by }, isMember),
      crash: single('crash', { type: 'crash', by }, isMember),
      send: button('send', messages.tools.send, send, sentCount < MOST_RECORDS),
      seek: seeks(
        'seek',
        Array.from({ length: sentCount + 1 }, (_, offset) => [String(offset), offset]),
      ),
      time: seeks(
        'time',
        HOURS_AGO.map((hours) => [messages.hoursAgo(hours), { agoMs: hours * HOUR_MS }]),
      ),
    };
    return (
      <div class="oz-bookmark-tools">
        {view.consumers.length > 1 && (
          <Choice<number>
            label={messages.group}
            options={view.consumers.map((_, index) => index)}
            value={chosen}
            text={(index) => view.consumers[index]?.group}
            onChange={choose}
          />
        )}
        {tools.map((tool) => controls[tool])}
      </div>
    );
  },
);
