import { type AttemptReport, type DueSearch, type Finding, totalSchedules } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { useMessages } from '../../i18n/context.ts';
import { faultSearchMessages } from '../../i18n/fault-search/index.ts';
import { FindingCard } from '../fault-search/FindingCard.tsx';
import { ShownRun } from '../kit/Frame.tsx';
import { usePlayer } from '../player/player.ts';
import { RunView } from '../run/RunView.tsx';
import { Picture } from '../scene/Picture.tsx';
import type { Extra } from '../stage/extras.ts';
import { focusSoon } from './round.ts';
import '../fault-search/fault-search.css';
import { isRunning } from '../fault-search/job.ts';
import { Progress } from '../fault-search/Progress.tsx';
import { Searched } from '../fault-search/Searched.tsx';
import { useJob } from '../fault-search/use-job.ts';

export interface ChallengeSearchProps {
  /** A component searches once: give it a new key for another attempt. */
  attempt: DueSearch;
  show: readonly Extra[];
  onDone(report: AttemptReport): void;
}

function Replay({ finding, show }: { finding: Finding; show: readonly Extra[] }): JSX.Element {
  const player = usePlayer(finding.experiment, {});
  const root = useRef<HTMLDivElement>(null);
  useEffect(() => {
    focusSoon(() => root.current, 'start');
    player.play();
  }, []);
  return (
    <div class="oz-hunt-replay" ref={root} tabIndex={-1}>
      {/* The quiz's own links go on naming the learner's run. */}
      <ShownRun.Provider value={() => {}}>
        <RunView player={player} picture={<Picture lanes={[player]} show={show} />} />
      </ShownRun.Provider>
    </div>
  );
}

/** Searches an attempt at a challenge, and shows the schedule that breaks it. */
export function ChallengeSearch({ attempt, show, onDone }: ChallengeSearchProps): JSX.Element | null {
  const messages = useMessages(faultSearchMessages);
  const { state, start } = useJob();
  const [plays, setPlays] = useState(0);
  const report = state?.phase === 'done' ? state.report : null;
  useEffect(() => start(() => ({ attempt })), []);
  useEffect(() => {
    if (report) onDone(report);
  }, [report]);
  if (!state) return null;
  const [finding] = report?.findings ?? [];
  // It has not shown the settings to be safe, only no worse than they had to be.
  if (report?.isOfExtras && !finding) return null;
  const outcome =
    report?.status === 'complete' ? messages.challenge.survived(totalSchedules(report)) : messages.unfinished;
  return (
    <>
      <div class="oz-hunt oz-quiz-part" data-phase={state.phase}>
        {isRunning(state) && <Progress state={state} />}
        {state.phase === 'failed' && <p role="alert">{messages.failed}</p>}
        {report && <p>{finding ? messages.challenge.broken : outcome}</p>}
        {finding && <FindingCard finding={finding} onPlay={() => setPlays(plays + 1)} />}
        {report && !finding && <Searched report={report} isOpen={false} />}
      </div>
      {finding && plays > 0 && <Replay key={plays} finding={finding} show={show} />}
    </>
  );
}
