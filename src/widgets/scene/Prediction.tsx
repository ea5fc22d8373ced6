import { useStore } from '@nanostores/preact';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { useMessages } from '../../i18n/context.ts';
import { kitMessages } from '../../i18n/kit/index.ts';
import { sceneMessages } from '../../i18n/scene/index.ts';
import { Button } from '../kit/Button.tsx';
import { Icon } from '../kit/Icon.tsx';
import { lazyModule } from '../kit/lazy-module.ts';
import { Rich } from '../kit/Rich.tsx';
import type { Director } from './director.ts';
import type { Guess } from './guess.ts';

const { useModule: useJudge } = lazyModule(() => import('./guess.ts'));

/** An option's index, or that the learner went on without one. */
export type Pick = number | 'skipped';

export function Question({ guess, onPick }: { guess: Guess; onPick(pick: Pick): void }): JSX.Element {
  const messages = useMessages(sceneMessages);
  return (
    <div class="oz-scene-guess">
      <fieldset>
        <legend>
          <Rich spans={guess.question} />
        </legend>
        <div>
          {guess.options.map(({ text }, index) => (
            <Button key={index} data-option={index} onClick={() => onPick(index)}>
              <span>
                <Rich spans={text} />
              </span>
            </Button>
          ))}
        </div>
      </fieldset>
      <button type="button" class="oz-scene-link" data-control="skip" onClick={() => onPick('skipped')}>
        {messages.skip}
      </button>
    </div>
  );
}

interface VerdictProps {
  guess: Guess;
  pick: number;
  director: Director;
  isOut: boolean;
}

/** The learner's guess, and once the run has answered, whether it held. Under another setting that answer is only the former one. */
export function Verdict({ guess, pick, director, isOut }: VerdictProps): JSX.Element {
  const messages = useMessages(sceneMessages);
  const { notLoaded } = useMessages(kitMessages);
  const judge = useJudge(true);
  const right = useMemo(
    () =>
      judge?.holdingOptions(
        guess,
        director.written.map(({ result }) => result),
      )[0],
    [guess, director, judge],
  );
  const isSwitched = useStore(director.$isSwitched);
  const state = !isOut || !judge ? 'open' : isSwitched ? 'former' : right === pick ? 'right' : 'wrong';
  return (
    <div class="oz-scene-verdict" data-verdict={state}>
      <Icon name={({ open: 'unknown', right: 'check', wrong: 'cross', former: 'undo' } as const)[state]} />
      <p role="status">
        <strong>{messages.verdicts[state]}</strong>{' '}
        <Rich spans={guess.options[isOut ? (right ?? pick) : pick]?.text ?? []} />
        {judge === null && ` ${notLoaded}`}
      </p>
      {!isOut && (
        <button type="button" class="oz-scene-link" data-control="finish" onClick={director.finish}>
          {messages.finish}
        </button>
      )}
    </div>
  );
}
