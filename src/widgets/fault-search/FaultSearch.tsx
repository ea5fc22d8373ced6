import {
  DEFAULT_SCOPE,
  type Experiment,
  type Finding,
  SEARCH_LIMITS,
  type SearchRefusal,
  type SettingChanges,
} from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { useMessages } from '../../i18n/context.ts';
import { type FaultSearchMessages, faultSearchMessages } from '../../i18n/fault-search/index.ts';
import '../kit/kit.css';
import { FindingCard } from './FindingCard.tsx';
import { FixCard } from './FixCard.tsx';
import './fault-search.css';
import { isRunning, type JobState } from './job.ts';
import { Progress } from './Progress.tsx';
import { ScopeForm } from './ScopeForm.tsx';
import { Searched } from './Searched.tsx';
import { useJob } from './use-job.ts';

export interface FaultSearchProps {
  experiment: Experiment;
  onPlay(finding: Finding): void;
  onApply(changes: SettingChanges, findings: readonly Finding[]): void;
}

function setupOf({ brokers, config, topics, producers }: Experiment): string {
  return JSON.stringify([brokers, config, topics, producers]);
}

function stepsOf({ steps, actions }: Experiment): string {
  return JSON.stringify([steps, actions]);
}

function refusalText(messages: FaultSearchMessages, refusal: SearchRefusal): string {
  if (refusal.code !== 'over-limit') return refusal.code === 'no-topics' ? messages.noTopics : messages.emptyScope;
  return messages.overLimit(refusal.limit, refusal.found, SEARCH_LIMITS[refusal.limit]);
}

/** Why the work is not whole, if it has ended so. */
function shortfallOf(messages: FaultSearchMessages, { phase, report, fix }: JobState): string | undefined {
  if (phase === 'failed') return messages.failed;
  if (phase === 'cancelled' && !fix) return messages.cancelled;
  if (report?.status === 'stopped') return messages.unfinished;
  return phase === 'cancelled' ? messages.fix.cancelled : undefined;
}

/** The outcome in a line, and what must be said beside it. Empty while nothing is known. */
function verdictOf(messages: FaultSearchMessages, state: JobState): (string | undefined)[] {
  const { report, refusal } = state;
  if (refusal) return [refusalText(messages, refusal)];
  const shortfall = shortfallOf(messages, state);
  if (report && report.findings.length > 0) return [messages.found(report.findings.length), shortfall];
  return report?.status === 'complete' ? [messages.nothingFound(report.scope.faults), messages.notAProof] : [shortfall];
}

/** "Can this lose data?" for the setup on screen. */
export function FaultSearch({ experiment, onPlay, onApply }: FaultSearchProps): JSX.Element {
  const messages = useMessages(faultSearchMessages);
  const [scope, setScope] = useState(DEFAULT_SCOPE);
  const { state, start, cancel } = useJob();
  const [searched, setSearched] = useState(experiment);
  const playedSteps = useRef('');
  const isBusy = isRunning(state);
  const findings = state?.report?.findings ?? [];
  // A finding may add the producer that the setup lacked.
  const isStale = ![searched, findings[0]?.experiment].some((one) => one && setupOf(one) === setupOf(experiment));
  const [verdict, remark] = state ? verdictOf(messages, state) : [];

  const search = (): void => {
    // The steps say who writes where, and a finding's steps say it of one pair only.
    const { steps, actions } = playedSteps.current === stepsOf(experiment) ? searched : experiment;
    const setup = { ...experiment, steps, actions };
    setSearched(setup);
    start({ experiment: setup, scope });
  };
  const play = (finding: Finding): void => {
    playedSteps.current = stepsOf(finding.experiment);
    onPlay(finding);
  };

  return (
    <div class="oz-hunt" data-phase={state?.phase ?? 'idle'}>
      <p class="oz-hunt-intro">{messages.intro}</p>
      <ScopeForm scope={scope} onChange={setScope}>
        {/* One button, so that the keyboard's focus outlives the search. */}
        <button
          type="button"
          class={isBusy ? 'oz-button' : 'oz-button oz-primary'}
          data-do={isBusy ? 'cancel-search' : 'search'}
          onClick={isBusy ? cancel : search}
        >
          {isBusy ? messages.cancel : state ? messages.again : messages.start}
        </button>
      </ScopeForm>
      {state && isBusy && <Progress state={state} />}
      <div class="oz-hunt-verdict" role="status">
        {state && isStale && <p class="oz-hunt-stale">{messages.stale}</p>}
        {verdict && <p class="oz-hunt-title">{verdict}</p>}
        {remark && <p>{remark}</p>}
      </div>
      {findings.length > 0 && (
        <div class="oz-hunt-findings">
          {findings.map((finding) => (
            <FindingCard
              key={`${finding.harm} ${finding.topic} ${finding.partition} ${finding.producer}`}
              finding={finding}
              onPlay={() => play(finding)}
            />
          ))}
        </div>
      )}
      {state?.phase === 'done' && state.fix && (
        <FixCard report={state.fix} onApply={isStale ? null : (changes) => onApply(changes, findings)} />
      )}
      {state?.report && !isBusy && <Searched report={state.report} isOpen={findings.length === 0} />}
    </div>
  );
}
