import { useStore } from '@nanostores/preact';
import {
  BEFORE_START_MS,
  type Challenge,
  type ChallengeVerdict,
  canAct,
  challengeStartMs,
  countMoves,
  type Experiment,
  type Moves,
  type SearchReport,
  settingAt,
} from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { challengeMessages } from '../../i18n/challenge/index.ts';
import { useLanguage, useMessages } from '../../i18n/context.ts';
import { switchedLine } from '../../i18n/controls/addresses.ts';
import { kitMessages } from '../../i18n/kit/index.ts';
import type { Language } from '../../i18n/language.ts';
import { actionLines, type StepLine } from '../../i18n/setup/lines.ts';
import { Button } from '../kit/Button.tsx';
import type { StageProps } from '../kit/Controls.tsx';
import { Icon } from '../kit/Icon.tsx';
import type { ActionKind } from '../kit/offers.ts';
import { Rich } from '../kit/Rich.tsx';
import { useCarriedState, useHandover } from '../player/hooks.ts';
import { type Player, usePlayer } from '../player/player.ts';
import { AlterSwitches } from './AlterSwitches.tsx';
import { ChallengeTask } from './ChallengeTask.tsx';
import { QuizRun } from './QuizRun.tsx';
import { bringIntoView, focusSoon, type RoundProps, useIsLive } from './round.ts';
import { StepList } from './Setup.tsx';
import { useGrading, withGrading } from './use-grading.ts';

interface Desk {
  /** One more than the quiz has stands for the author's solution. */
  hintsShown: number;
  /** The moves that were last checked, as JSON. */
  checked: string;
}

export function moveLines(lang: Language, experiment: Experiment, { settings, actions }: Moves): StepLine[] {
  const changes = Object.entries(settings)
    .filter(([address, value]) => String(value) !== String(settingAt(experiment, address)))
    .map(([address, value]) => ({ when: '', text: switchedLine(lang, address, value), isMark: false }));
  return [...changes, ...actionLines(lang, experiment, actions)];
}

/** A workshop room keeps the run and the desk itself, and the instructor decides when the solution is shown. */
interface Hosted {
  player: Player;
  desk: Desk;
  setDesk(desk: Desk): void;
}

export function ChallengeRound({ hosted, ...props }: RoundProps<Challenge> & { hosted?: Hosted }): JSX.Element {
  const { id, quiz, run, wording, narrator, show, view, onAttempt, onHelp } = props;
  const { task, experiment, setup } = quiz;
  const lang = useLanguage();
  const messages = useMessages(challengeMessages);
  const isLive = useIsLive();
  const root = useRef<HTMLDivElement>(null);
  const startMs = setup.stage === null ? undefined : challengeStartMs(quiz, run);
  const ownPlayer = usePlayer(experiment, { startMs });
  const player = hosted?.player ?? ownPlayer;
  useHandover(`${id}:run`, player.save, player.restore);
  const carried = useCarriedState<Desk>(id, { hintsShown: 0, checked: '' }, ({ hintsShown }) => hintsShown >= 0);
  const [desk, setDesk] = hosted ? [hosted.desk, hosted.setDesk] : carried;
  const moves = { settings: useStore(player.$changes), actions: useStore(player.$timeline).experiment.actions };
  const movesText = JSON.stringify(moves);
  const isChecked = desk.checked === movesText;
  const moveCount = countMoves(quiz, moves);
  const grading = useGrading(isChecked || moveCount > 0);
  const graded = useMemo(
    () => (isChecked ? grading?.gradeChallenge(quiz, moves) : null),
    [isChecked, movesText, grading],
  );
  const scripted = graded?.refusal === null ? graded : null;
  const [searched, setSearched] = useState<{ moves: string; report: SearchReport } | null>(null);
  const search = searched?.moves === movesText ? searched.report : null;
  const verdict = grading && scripted?.due ? search && grading.withSearch(scripted, search) : scripted;
  /** The moves whose attempt is recorded when their search ends. A restored desk searches again, and records nothing. */
  const awaited = useRef('');
  const [searches, setSearches] = useState(0);
  const { hints } = wording;
  const isSolutionShown = desk.hintsShown > hints.length;

  const record = ({ passed, moves: made }: ChallengeVerdict): void => onAttempt({ correct: passed, moves: made });
  const showVerdict = (): void =>
    focusSoon(() => root.current?.querySelector('.oz-quiz-verdict, .oz-quiz-search'), 'nearest');
  // An action lands at the moment shown, and at the end of the run it would come too late.
  const rewind = (): void => {
    if (canAct(task)) player.seek(startMs ?? BEFORE_START_MS);
  };
  const endSearch = (report: SearchReport): void => {
    setSearched({ moves: movesText, report });
    if (!grading || !scripted || awaited.current !== movesText) return;
    awaited.current = '';
    const whole = grading.withSearch(scripted, report);
    if (!whole.passed) rewind();
    record(whole);
    if (root.current?.contains(document.activeElement)) showVerdict();
  };
  const check = (): void => {
    // Asking again restarts a search that has given no verdict.
    if (!search) setSearches(searches + 1);
    setDesk({ ...desk, checked: movesText });
    withGrading(({ gradeChallenge }) => {
      const result = gradeChallenge(quiz, moves);
      player.seek(Number.POSITIVE_INFINITY);
      if (result.refusal || !result.passed) rewind();
      if (!isChecked && !result.refusal) {
        if (result.due) awaited.current = movesText;
        else record(result);
      }
      showVerdict();
    });
  };
  const showMore = (): void => {
    onHelp?.();
    setDesk({ ...desk, hintsShown: desk.hintsShown + 1 });
    focusSoon(() => root.current?.querySelector('.oz-quiz-hints > :last-child'), 'nearest');
  };
  const playSolution = (): void => {
    player.restore({ changes: task.solution.settings, actions: task.solution.actions, atMs: (startMs ?? 0) - 1 });
    player.play();
    bringIntoView(root.current?.querySelector('.oz-picture'), 'start');
  };
  const switches = useMemo(
    () => task.alter && ((stage: StageProps) => <AlterSwitches {...stage} alter={task.alter} />),
    [task.alter],
  );
  const ownMoves = moveLines(lang, experiment, moves);

  return (
    <div ref={root}>
      <ChallengeTask {...props} verdict={verdict} />
      <QuizRun
        player={player}
        view={view}
        show={show}
        controls={switches}
        settings={task.settings}
        actions={task.actions as ActionKind[]}
      />
      <fieldset class="oz-quiz-part oz-quiz-desk" disabled={!isLive}>
        <p class="oz-quiz-label">
          {messages.yourMoves} <span class="oz-chip">{messages.moves(moveCount, task.par)}</span>
        </p>
        {ownMoves.length > 0 ? <StepList lines={ownMoves} /> : <p class="oz-quiz-note">{messages.noMoves}</p>}
        {setup.stage !== null && Object.keys(task.settings).length > 0 && (
          <p class="oz-quiz-note">{messages.fromTheStart}</p>
        )}
        <div class="oz-quiz-buttons">
          <Button isPrimary data-do="check" onClick={check}>
            <Icon name="check" />
            {messages.check}
          </Button>
          {desk.hintsShown < hints.length + (hosted ? 0 : 1) && (
            <Button data-do="hint" onClick={showMore}>
              {desk.hintsShown < hints.length
                ? messages.hint(desk.hintsShown + 1, hints.length)
                : messages.showSolution}
            </Button>
          )}
        </div>
        <div class="oz-quiz-hints">
          {hints.slice(0, desk.hintsShown).map((hint, index) => (
            <div key={hint} tabIndex={-1}>
              <p class="oz-quiz-label">{messages.hint(index + 1, hints.length)}</p>
              <p>
                <Rich spans={narrator.text(hint)} />
              </p>
            </div>
          ))}
          {isSolutionShown && (
            <div tabIndex={-1}>
              <p class="oz-quiz-label">{messages.solution}</p>
              <StepList lines={moveLines(lang, experiment, task.solution)} />
              <Button data-do="solution" onClick={playSolution}>
                <Icon name="play" />
                {messages.playSolution}
              </Button>
            </div>
          )}
        </div>
      </fieldset>
      {isChecked && grading === null && (
        <p class="oz-quiz-trouble" role="alert">
          {kitMessages[lang].notLoaded}
        </p>
      )}
      {grading && graded && (
        <grading.ChallengeResult
          {...props}
          {...{ graded, verdict, player }}
          isExplained={!hosted}
          searchKey={`${searches} ${movesText}`}
          onSearched={endSearch}
        />
      )}
    </div>
  );
}
