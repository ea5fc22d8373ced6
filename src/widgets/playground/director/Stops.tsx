import { useStore } from '@nanostores/preact';
import type { Timeline } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { useLanguage } from '../../../i18n/context.ts';
import { directorMessages } from '../../../i18n/director/index.ts';
import { Button } from '../../kit/Button.tsx';
import { Icon } from '../../kit/Icon.tsx';
import { clockText } from '../../player/clock-text.ts';
import { SCENE_LIMITS } from '../../scene/types.ts';
import { useDesk } from '../desk.ts';
import { Moment } from '../Moment.tsx';
import type { SceneNotes } from '../state/scene-notes.ts';
import { isInScene, MOST_KEPT_STOPS, startOf, withStop } from './told-scene.ts';
import { Words } from './Words.tsx';

interface StopsProps {
  notes: SceneNotes;
  run: Timeline;
}

/** By itself, since it is drawn again on every frame. */
function Now({ run }: { run: Timeline }): JSX.Element {
  const atMs = useStore(useDesk().sandbox.clock.$atMs);
  return <code>{clockText(useLanguage(), Math.min(atMs, run.endMs))}</code>;
}

/** Where the scene starts and pauses, each taken from the playground's clock, and what is said there. */
export function Stops({ notes, run }: StopsProps): JSX.Element {
  const messages = directorMessages[useLanguage()];
  const { sandbox } = useDesk();
  const { setNotes } = sandbox;
  const root = useRef<HTMLDivElement>(null);
  const [added, setAdded] = useState<{ atMs: number }>();
  const [removed, setRemoved] = useState<SceneNotes['stops'][number]>();
  useEffect(() => root.current?.querySelector<HTMLElement>(`[data-stop="${added?.atMs}"] textarea`)?.focus(), [added]);

  const pausedAtMs = (): number => {
    sandbox.clock.pause();
    return Math.max(0, Math.min(sandbox.nowMs(), run.endMs));
  };
  const keep = (stop: SceneNotes['stops'][number]): void => {
    if (!notes.stops.some(({ atMs }) => atMs === stop.atMs)) setNotes(withStop(notes, stop));
    setAdded({ atMs: stop.atMs });
  };
  const remove = (stop: SceneNotes['stops'][number]): void => {
    setNotes({ ...notes, stops: notes.stops.filter((other) => other !== stop) });
    setRemoved(stop);
    root.current?.querySelector<HTMLElement>('[data-control="keep-stop"]')?.focus();
  };
  const isFull = notes.stops.length >= MOST_KEPT_STOPS;
  const startMs = startOf(notes, run);
  return (
    <div class="oz-director-stops" ref={root}>
      <ol>
        <li>
          <Moment atMs={startMs ?? 0} />
          <Words
            name="lead"
            label={messages.lead}
            value={notes.lead}
            maxLength={SCENE_LIMITS.lineCharacters}
            onChange={(lead) => setNotes({ ...notes, lead })}
          />
          <Button
            icon="undo"
            label={messages.fromBeginning}
            isOff={startMs === null}
            onClick={() => setNotes({ ...notes, startMs: null })}
          />
        </li>
        {notes.stops.map((stop, index) => (
          <li key={stop.atMs} data-stop={stop.atMs}>
            <Moment atMs={stop.atMs} />
            <Words
              name="caption"
              label={messages.caption(index + 1)}
              value={stop.caption}
              placeholder={messages.noCaption}
              maxLength={SCENE_LIMITS.lineCharacters}
              onChange={(caption) => setNotes(withStop(notes, { ...stop, caption }))}
            />
            <Button icon="cross" label={messages.remove(index + 1)} onClick={() => remove(stop)} />
            {!isInScene(stop.atMs, notes, run) && <p role="alert">{messages.outside}</p>}
          </li>
        ))}
      </ol>
      <div class="oz-director-buttons">
        <Button
          data-control="keep-stop"
          isPrimary
          isOff={isFull}
          onClick={() => keep({ atMs: pausedAtMs(), caption: '' })}
        >
          <Icon name="plus" />
          {messages.keep} <Now run={run} />
        </Button>
        <Button data-control="start-here" onClick={() => setNotes({ ...notes, startMs: pausedAtMs() })}>
          {messages.startHere}
        </Button>
        {removed && (
          <Button
            data-control="restore-stop"
            isOff={isFull}
            onClick={() => {
              keep(removed);
              setRemoved(undefined);
            }}
          >
            {messages.restore}
          </Button>
        )}
      </div>
      {isFull && <p class="oz-pg-note">{messages.full(MOST_KEPT_STOPS)}</p>}
    </div>
  );
}
