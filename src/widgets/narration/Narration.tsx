import { useStore } from '@nanostores/preact';
import type { Fact, Timeline } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { useLanguage, useMessages } from '../../i18n/context.ts';
import { eventListMessages } from '../../i18n/event-list/index.ts';
import { useAfterLayout } from '../kit/after-layout.ts';
import { memo } from '../kit/memo.ts';
import type { Playback } from '../player/playback.ts';
import { reasonsFor, storyOf } from '../player/story.ts';
import { FactLine } from './FactLine.tsx';
import { factSentence } from './sentence.ts';

const MOST_LINES = 120;
const MOST_REASONS = 12;

interface NarrationProps {
  player: Playback;
  /** Told in place of the usual story, until details are asked for. */
  brief?: readonly Fact[];
}

interface LineProps {
  fact: Fact;
  timeline: Timeline;
  player: Playback;
  isCurrent: boolean;
  isAhead: boolean;
  isAsked: boolean;
  onAsk(fact: Fact | null): void;
}

const Line = memo(({ fact, timeline, player, isCurrent, isAhead, isAsked, onAsk }: LineProps): JSX.Element => {
  const messages = useMessages(eventListMessages);
  return (
    <li
      aria-current={isCurrent ? 'step' : undefined}
      data-ahead={isAhead ? '' : undefined}
      data-asked={isAsked ? '' : undefined}
    >
      <FactLine fact={fact} timeline={timeline} onGo={player.seek} />
      {fact.cause !== null && (
        <button
          type="button"
          class="oz-why"
          aria-expanded={isAsked}
          onClick={() => {
            player.pause();
            onAsk(isAsked ? null : fact);
          }}
        >
          {messages.why}
        </button>
      )}
      {isAsked && (
        <ol class="oz-reasons" aria-label={messages.reasons}>
          {reasonsFor(timeline, fact)
            .slice(0, MOST_REASONS)
            .map((reason) => (
              <li key={reason.id}>
                <FactLine fact={reason} timeline={timeline} onGo={player.seek} />
              </li>
            ))}
        </ol>
      )}
    </li>
  );
});

/** What has happened so far. After a rewind, the lines already seen stay, dimmed, as a way forward again. */
export const Narration = memo(({ player, brief }: NarrationProps): JSX.Element => {
  const lang = useLanguage();
  const messages = useMessages(eventListMessages);
  const timeline = useStore(player.$timeline);
  const { factCount } = useStore(player.$view);
  const seenMs = useStore(player.$seenMs);
  const isPlaying = useStore(player.$playing);
  const withDetails = useStore(player.$withDetails);
  const [asked, setAsked] = useState<Fact | null>(null);
  const story = useMemo(
    () => (!withDetails && brief) || storyOf(timeline, withDetails),
    [timeline, withDetails, brief],
  );
  const currentIndex = story.findLastIndex((fact) => fact.id < factCount);
  const current = story[currentIndex];
  const firstShown = Math.max(0, currentIndex - MOST_LINES);
  const lines = story.slice(firstShown, currentIndex + MOST_LINES).filter((fact) => fact.atMs <= seenMs);
  const box = useRef<HTMLDivElement>(null);

  useAfterLayout(
    box,
    (element) => {
      const line = element.querySelector<HTMLElement>('[aria-current]');
      // A run that plays on must not carry the keyboard's focus out of sight.
      if (line && !asked && !element.querySelector(':focus-visible')) scrollIntoBox(line);
    },
    [current?.id, withDetails],
  );
  useLayoutEffect(() => {
    const line = box.current?.querySelector<HTMLElement>('[data-asked]');
    if (line) box.current?.scrollTo({ top: line.offsetTop });
  }, [asked]);
  useLayoutEffect(() => setAsked(null), [timeline]);
  useLayoutEffect(() => {
    if (isPlaying) setAsked(null);
  }, [isPlaying]);

  return (
    <div class="oz-panel oz-narration">
      <div class="oz-panel-head">
        <strong>{messages.narration}</strong>
        <label class="oz-check">
          <input type="checkbox" checked={withDetails} onChange={() => player.$withDetails.set(!withDetails)} />
          {messages.details}
        </label>
      </div>
      <div class="oz-panel-body" ref={box}>
        {lines.length === 0 && <p class="oz-panel-empty">{messages.narrationEmpty}</p>}
        <ol aria-label={messages.narration}>
          {lines.map((fact) => (
            <Line
              key={fact.id}
              {...{ fact, timeline, player }}
              isCurrent={fact === current}
              isAhead={fact.id >= factCount}
              isAsked={fact.id === asked?.id}
              onAsk={setAsked}
            />
          ))}
        </ol>
      </div>
      <p class="oz-hidden" role="status">
        {current && !isPlaying ? factSentence(lang, current, timeline) : ''}
      </p>
    </div>
  );
});

/** Unlike `scrollIntoView`, this never moves the page. */
function scrollIntoBox(line: HTMLElement): void {
  const box = line.offsetParent;
  if (!box) return;
  const lowest = line.offsetTop + line.offsetHeight - box.clientHeight;
  box.scrollTop = Math.min(line.offsetTop, Math.max(box.scrollTop, lowest));
}
