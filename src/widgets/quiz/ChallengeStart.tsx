import type { Challenge } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { useMessages } from '../../i18n/context.ts';
import { kitMessages } from '../../i18n/kit/index.ts';
import { quizMessages } from '../../i18n/quiz/index.ts';
import { Button } from '../kit/Button.tsx';
import { Icon } from '../kit/Icon.tsx';
import { lazyModule } from '../kit/lazy-module.ts';
import { useCarriedState } from '../player/hooks.ts';
import { ChallengeTask } from './ChallengeTask.tsx';
import { focusSoon, type RoundProps, useIsLive } from './round.ts';

const { load, useModule } = lazyModule(() => import('./ChallengeRound.tsx'));

/** A challenge opens with its task. The run and the desk, which are taller than a phone's screen, come on a tap. */
export function ChallengeStart({ name, ...props }: RoundProps<Challenge> & { name: string }): JSX.Element {
  const messages = useMessages(quizMessages);
  const { notLoaded } = useMessages(kitMessages);
  const isLive = useIsLive();
  const root = useRef<HTMLDivElement>(null);
  const [isStarted, setStarted] = useCarriedState(`quiz:${name}:started`, false);
  const code = useModule(isStarted);
  const start = (): void => {
    setStarted(true);
    load(() => focusSoon(() => root.current?.querySelector('.oz-run'), 'nearest'));
  };
  return (
    <div ref={root}>
      {isStarted && code ? (
        <code.ChallengeRound key={props.id} {...props} />
      ) : (
        <>
          <ChallengeTask {...props} verdict={null} />
          <div class="oz-quiz-part oz-quiz-start">
            <div class="oz-quiz-buttons">
              <Button isPrimary data-do="start" disabled={!isLive} onClick={start}>
                <Icon name="play" />
                {messages.start}
              </Button>
            </div>
            <p class="oz-quiz-complaint" role="alert">
              {isStarted && code === null && notLoaded}
            </p>
          </div>
        </>
      )}
    </div>
  );
}
