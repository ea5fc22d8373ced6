import { useStore } from '@nanostores/preact';
import { atom, type WritableAtom } from 'nanostores';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Language } from '../../i18n/language.ts';
import { plainText, type Span } from '../../i18n/quiz/template.ts';
import { type FootProps, Frame } from '../kit/Frame.tsx';
import { lazyComponent } from '../kit/lazy-component.tsx';
import { Rich } from '../kit/Rich.tsx';
import { usePauseOffScreen } from '../player/hooks.ts';
import { Caption } from './Caption.tsx';
import { createDirector, type Director } from './director.ts';
import type { Guess } from './guess.ts';
import { labelsOf } from './labels.tsx';
import { Picture } from './Picture.tsx';
import { type Pick, Question, Verdict } from './Prediction.tsx';
import { Stepper } from './Stepper.tsx';
import './scene.css';
import type { Scene } from './types.ts';

const Details = lazyComponent(() => import('./Details.tsx').then((module) => module.Details));
const Tryout = lazyComponent(() => import('./Tryout.tsx').then((module) => module.Tryout));

/** How far one reader is in a scene. */
export interface Viewing {
  director: Director;
  $pick: WritableAtom<Pick | null>;
}

export function useViewing(scene: Scene<Span[]>, guess: Guess | null): Viewing {
  return useMemo(
    () => ({ director: createDirector(scene), $pick: atom<Pick | null>(guess ? null : 'skipped') }),
    [scene, guess],
  );
}

interface ScenePlayerProps {
  lang: Language;
  name: string;
  scene: Scene<Span[]>;
  guess: Guess | null;
  viewing: Viewing;
  /** Shown under Details. */
  foot?: FootProps;
}

/** Ask, run, explain: a guess, then the run stop by stop, then the controls. The lesson's text waits on `data-holding`. */
export function ScenePlayer({ lang, name, scene, guess, viewing, foot }: ScenePlayerProps): JSX.Element {
  const { director, $pick } = viewing;
  const { clock, lanes, player } = director;
  const pick = useStore($pick);
  const [isOpen, setOpen] = useState(false);
  const hasEnded = useStore(director.$hasEnded);
  const resting = useStore(director.$resting);
  const atMs = useStore(clock.$shownMs);
  const isPlaying = useStore(clock.$playing);
  const isChanged = useStore(director.$isChanged);
  const screen = useRef<HTMLDivElement>(null);
  const nextButton = useRef<HTMLButtonElement>(null);
  usePauseOffScreen(screen, clock);
  useEffect(() => clock.pause, [clock]);
  const hasTryout = scene.type === 'run' && scene.task.length > 0;
  const isBegun = resting !== 0;
  // Fetched while the scene plays, so that it is there at the end.
  useEffect(() => {
    if (hasTryout && isBegun) Tryout.load();
  }, [isBegun]);

  // The options and the way to the answer go when they are pressed, and would take the keyboard's place with them.
  const hadFocus = Boolean(screen.current?.contains(document.activeElement));
  useLayoutEffect(() => {
    if (hadFocus && !screen.current?.contains(document.activeElement))
      nextButton.current?.focus({ preventScroll: true });
  }, [pick, hasEnded]);
  const commit = (picked: Pick): void => {
    $pick.set(picked);
    if (picked !== 'skipped') director.next();
  };

  const labels = useMemo(() => labelsOf(scene, (spans) => spans), [scene]);
  const lines = useMemo(() => [scene.lead, ...scene.stops.map(({ caption }) => caption)], [scene]);
  return (
    <Frame
      lang={lang}
      name={scene.name}
      class="oz-scene"
      attributes={{
        'aria-label': plainText(scene.title),
        'data-scene': name,
        'data-phase': pick === null ? 'guess' : hasEnded ? 'end' : 'watch',
        'data-holding': pick !== 'skipped' && !hasEnded ? '' : undefined,
        'data-playing': String(isPlaying),
        'data-at-ms': atMs,
        'data-stop': resting ?? undefined,
      }}
      {...(isOpen && { ...foot, isChanged })}
    >
      <div class="oz-scene-screen" ref={screen}>
        <p class="oz-scene-title" aria-hidden="true">
          <Rich spans={scene.title} />
        </p>
        <Picture
          view={scene.view}
          lanes={lanes}
          labels={labels}
          show={scene.show}
          focus={resting && !isOpen ? scene.stops[resting - 1]?.focus : undefined}
        />
        <Caption director={director} view={scene.view} lines={lines} />
        {guess && pick === null ? (
          <Question guess={guess} onPick={commit} />
        ) : (
          <Stepper
            director={director}
            stopCount={scene.stops.length}
            nextButton={nextButton}
            isOpen={isOpen}
            onToggle={() => setOpen(!isOpen)}
          />
        )}
        {guess && typeof pick === 'number' && (
          <Verdict guess={guess} pick={pick} director={director} isOut={hasEnded} />
        )}
        {hasTryout && player && (hasEnded || isOpen) && <Tryout scene={scene} player={player} />}
      </div>
      {isOpen && <Details director={director} labels={labels} />}
    </Frame>
  );
}
