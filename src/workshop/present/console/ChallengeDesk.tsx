import { useStore } from '@nanostores/preact';
import { countMoves, type Moves, type RunResult } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { challengeMessages } from '../../../i18n/challenge/index.ts';
import { consoleMessages } from '../../../i18n/console/index.ts';
import { useLanguage, useMessages } from '../../../i18n/context.ts';
import { Button } from '../../../widgets/kit/Button.tsx';
import { Rich } from '../../../widgets/kit/Rich.tsx';
import type { ChallengeStep } from '../../plan/types.ts';
import { MoveList } from '../../slides/ChallengeParts.tsx';
import { narratorOf } from '../../slides/pages.ts';
import { spotlighting } from '../clicker.ts';
import { advance } from '../remote.ts';
import { NO_VIEW } from '../use-showing.ts';
import { type DeskProps, nameOf, Panel } from './parts.tsx';

interface ChallengeDeskProps extends DeskProps {
  step: ChallengeStep;
  run: RunResult;
}

/** The solutions that can go on the projector, and the hints to give. */
export function ChallengeDesk({ talk, showing: { state }, step, run }: ChallengeDeskProps): JSX.Element {
  const lang = useLanguage();
  const messages = useMessages(consoleMessages);
  const authors = useMessages(challengeMessages).solution;
  const view = useStore(talk.room?.$view ?? NO_VIEW);
  const [showsName, setShowsName] = useState(false);
  const people = view?.shared.state.step === state.step ? view.people : [];
  const { hints } = step.wording[lang];
  const row = (key: number, title: string, moves: Moves, name: string): JSX.Element => (
    <li key={key} data-seat={key}>
      <details>
        <summary>
          <bdi>{title}</bdi> · {messages.moves(countMoves(step.quiz, moves))}
        </summary>
        <MoveList step={step} moves={moves} />
      </details>
      <Button
        data-do="spotlight"
        onClick={() => advance(talk, spotlighting(state.step, moves, (showsName && name) || null))}
      >
        {messages.putOnProjector}
      </Button>
    </li>
  );
  return (
    <>
      <Panel title={messages.solutions}>
        <ul class="oz-console-rows oz-step">
          {row(0, authors, step.quiz.task.solution, '')}
          {people.map(
            (person) => person.solution && row(person.seat, nameOf(messages, person), person.solution, person.name),
          )}
        </ul>
        {talk.room && (
          <label class="oz-check">
            <input type="checkbox" name="with-name" checked={showsName} onChange={() => setShowsName(!showsName)} />
            {messages.withName}
          </label>
        )}
      </Panel>
      {hints.length > 0 && (
        <Panel title={messages.hints}>
          <ol class="oz-lectern-hints">
            {hints.map((hint) => (
              <li key={hint}>
                <Rich spans={narratorOf(step, lang, run).text(hint)} />
              </li>
            ))}
          </ol>
        </Panel>
      )}
    </>
  );
}
