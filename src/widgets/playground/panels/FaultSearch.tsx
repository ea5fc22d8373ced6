import {
  type CheckInput,
  checkInputOf,
  DEFAULT_SCOPE,
  type Drawing,
  drawFinding,
  type Experiment,
  type Finding,
  type SubjectCheck,
  withFix,
} from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useMessages } from '../../../i18n/context.ts';
import { faultSearchMessages } from '../../../i18n/fault-search/index.ts';
import { Button } from '../../kit/Button.tsx';
import '../../kit/kit.css';
import { CaveatList } from '../../fault-search/CaveatList.tsx';
import { canonical, isSame } from '../state/identity.ts';
import { branchOf, type Workspace } from '../state/workspace.ts';
import '../../fault-search/fault-search.css';
import { isRunning, searchesOf } from '../../fault-search/job.ts';
import { Progress } from '../../fault-search/Progress.tsx';
import { ScopeForm } from '../../fault-search/ScopeForm.tsx';
import { TopicTable } from '../../fault-search/TopicTable.tsx';
import { useJob } from '../../fault-search/use-job.ts';
import { verdictOf } from '../../fault-search/verdict.ts';

export interface FaultSearchProps {
  workspace: Workspace;
  onPlay(run: Drawing, finding: Finding): void;
  /** `fix` may throw an `ExperimentError`, here and below. */
  onCompare(run: Drawing, fix: (run: Drawing) => Drawing): void;
  onApply(letter: string, fix: (own: Drawing) => Drawing, onDone: (fixed: Drawing) => void): void;
}

/** What a search was asked, and what has been done with its answer. */
interface Inquiry {
  /** The user's own branch. */
  letter: string;
  experiment: Experiment;
  input: CheckInput;
  /** That branch's setup as it was searched, and after each fix that was made in it. */
  setups: string[];
  /** For each of those fixes, which search it came from. */
  applied: number[];
  /** The findings that were played, and the setups that were shown beside them. */
  played: Drawing[];
  compared: string[];
}

function setupOf({ experiment: { features, brokers, config, topics, producers }, backdrop }: Drawing): string {
  return canonical([features, brokers, config, topics, producers, backdrop?.packed]);
}

const stepsOf = ({ steps, actions }: Experiment): string => canonical([steps, actions]);

/** "Can this lose data?" for the setup on screen, and for all of the cluster that it was cut from. */
export function FaultSearch({ workspace, onPlay, onCompare, onApply }: FaultSearchProps): JSX.Element {
  const messages = useMessages(faultSearchMessages);
  const [scope, setScope] = useState(DEFAULT_SCOPE);
  const [unmerged, setUnmerged] = useState(false);
  const { state, start, cancel } = useJob();
  const [inquiry, setInquiry] = useState<Inquiry>();
  const shown = branchOf(workspace);
  const setup = setupOf(shown);
  const isBusy = isRunning(state);
  const [verdict, remark] = state ? verdictOf(messages, state) : [];
  const own = workspace.branches.find(({ letter }) => letter === inquiry?.letter);
  // Undo takes the branch back along these, and any other change takes it off them.
  const stage = own && inquiry ? inquiry.setups.lastIndexOf(setupOf(own)) : -1;
  const isFinding = inquiry?.played.some((run) => setupOf(run) === setup) ?? false;
  const isStale = inquiry && !isFinding && ![...inquiry.setups, ...inquiry.compared].includes(setup);

  const search = (): void =>
    start(() => {
      // The steps say who writes where, and a finding's steps say it of one pair only.
      const found = inquiry?.played.filter(({ experiment }) => stepsOf(experiment) === stepsOf(shown.experiment)) ?? [];
      const { steps, actions } = found.length > 0 && inquiry ? inquiry.experiment : shown.experiment;
      const isOfOwn = found.length > 0 && isFinding && stage === 0;
      const asked = isOfOwn && own ? own : { ...shown, experiment: { ...shown.experiment, steps, actions } };
      const { letter, experiment } = asked;
      const input = checkInputOf(asked);
      setInquiry({
        letter,
        experiment,
        input,
        setups: [setupOf(asked)],
        applied: [],
        played: isOfOwn ? found : [],
        compared: [],
      });
      return { input, scope, unmerged };
    });
  const results = (asked: Inquiry): JSX.Element => {
    const play = (one: SubjectCheck, finding: Finding): void => {
      const run = drawFinding(asked.input, one, finding);
      setInquiry({ ...asked, played: [...asked.played, run] });
      onPlay(run, finding);
    };
    /** A fix shows nothing in a run with no harm, so it is compared on a finding: the one on screen, or else the first. */
    const compare = (one: SubjectCheck): void => {
      const runs = one.report.findings.map((finding) => drawFinding(asked.input, one, finding));
      const run = runs.find(({ experiment }) => isSame(experiment, shown.experiment)) ?? (runs[0] as Drawing);
      onCompare(run, (drawing) => {
        const fixed = withFix(drawing, asked.input, one);
        setInquiry({ ...asked, played: [...asked.played, run], compared: [...asked.compared, setupOf(fixed)] });
        return fixed;
      });
    };
    const apply = (one: SubjectCheck, index: number): void =>
      onApply(
        asked.letter,
        (drawing) => withFix(drawing, asked.input, one),
        (fixed) =>
          setInquiry({
            ...asked,
            setups: [...asked.setups.slice(0, stage + 1), setupOf(fixed)],
            applied: [...asked.applied.slice(0, stage), index],
          }),
      );
    return (
      <TopicTable
        input={asked.input}
        searches={searchesOf(state)}
        present={state?.check?.present ?? []}
        finished={state?.check?.searches.length ?? 0}
        isBusy={isBusy}
        letter={asked.letter}
        applied={asked.applied.slice(0, Math.max(0, stage))}
        onPlay={play}
        onCompare={compare}
        onApply={stage < 0 ? null : apply}
      />
    );
  };

  return (
    <div class="oz-hunt" data-phase={state?.phase ?? 'idle'}>
      <p class="oz-hunt-intro">
        {messages.intro} {shown.backdrop && messages.wholeCluster}
      </p>
      <ScopeForm scope={scope} onChange={setScope} unmerged={unmerged} onUnmerged={setUnmerged}>
        {/* One button, so that the keyboard's focus outlives the search. */}
        <Button isPrimary={!isBusy} data-do={isBusy ? 'cancel-search' : 'search'} onClick={isBusy ? cancel : search}>
          {isBusy ? messages.cancel : state ? messages.again : messages.start}
        </Button>
      </ScopeForm>
      {state && isBusy && <Progress state={state} />}
      <div class="oz-hunt-verdict" role="status">
        {isStale && <p class="oz-hunt-stale">{messages.stale}</p>}
        {inquiry && !isStale && stage > 0 && <p class="oz-hunt-stale">{messages.beforeFix(inquiry.letter)}</p>}
        {verdict && <p class="oz-hunt-title">{verdict}</p>}
        {verdict && workspace.isPart && <p class="oz-hunt-stale">{messages.onlyPart}</p>}
        {remark && <p>{remark}</p>}
        {verdict && state?.check?.skipsInternal && <p class="oz-hunt-note">{messages.skipsInternal}</p>}
      </div>
      {state?.check && <CaveatList caveats={state.check} />}
      {inquiry && searchesOf(state).length > 0 && results(inquiry)}
    </div>
  );
}
