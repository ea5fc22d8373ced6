import { type ClusterView, type Fact, type FactType, type Step, Timeline } from '@offset-zero/sim';
import type { ComponentChildren, ComponentType, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { kitMessages } from '../../i18n/kit/index.ts';
import { Frame } from '../kit/Frame.tsx';
import { IconButton } from '../kit/Icon.tsx';
import { factSentence } from '../narration/sentence.ts';
import { useCarriedState } from '../player/hooks.ts';
import type { LabProps } from '../run/Lab.tsx';
import './workbench.css';

export interface WorkbenchProps extends LabProps {
  /** The mark at which the learner takes over; without it, the end. */
  from?: string;
}

export interface BenchProps {
  view: ClusterView;
  facts: readonly Fact[];
  /** One turn, which one press of undo takes back. */
  move(...steps: Step[]): void;
}

interface Parts {
  controls: ComponentType<BenchProps>;
  stage: ComponentType<BenchProps>;
  /** The kinds of fact that are reported after a move. */
  news: readonly FactType[];
  /** Said after a move that brought no news. */
  quiet: string;
}

const MOST_MOVES = 60;

/**
 * A run played in turns, for ideas in which time passes by the hour. The learner's steps continue the author's, and the
 * picture is always the end of the run. The controls come first so that a growing picture doesn't move them.
 */
export function Workbench(props: WorkbenchProps & Parts): JSX.Element {
  const { lang, id, name, title, verification, experiment, from, controls: Controls, stage: Stage } = props;
  const messages = kitMessages[lang];
  const [moves, setMoves] = useCarriedState<Step[][]>(id, []);
  const { timeline, view, fresh } = useMemo(() => {
    const handover = experiment.steps.findIndex((step) => step.type === 'mark' && step.name === from);
    const opening = handover < 0 ? experiment.steps : experiment.steps.slice(0, handover);
    const lastMove: Step[] = [{ type: 'mark', name: 'last-move' }, ...(moves.at(-1) ?? [])];
    const run = new Timeline({ ...experiment, steps: [...opening, ...moves.slice(0, -1).flat(), ...lastMove] });
    const start = run.facts.findLastIndex((fact) => fact.type === 'marked');
    return { timeline: run, view: run.viewAt(run.endMs), fresh: run.facts.slice(start) };
  }, [experiment, from, moves]);
  const isFull = moves.length >= MOST_MOVES;
  const bench: BenchProps = {
    view,
    facts: timeline.facts,
    move: (...steps) => setMoves(isFull ? moves : [...moves, steps]),
  };
  const report = fresh
    .filter((fact) => props.news.includes(fact.type))
    .map((fact) => factSentence(lang, fact, timeline));
  return (
    <Frame
      lang={lang}
      title={title}
      name={name}
      verification={verification}
      isChanged={moves.length > 0}
      run={() => ({ experiment: timeline.experiment, atMs: timeline.endMs })}
      class="oz-bench"
    >
      <div class="oz-controls">
        <Controls {...bench} />
        <div class="oz-bench-history">
          <IconButton
            icon="undo"
            label={messages.undo}
            isOff={moves.length === 0}
            onClick={() => setMoves(moves.slice(0, -1))}
          />
          <IconButton icon="reset" label={messages.reset} onClick={() => setMoves([])} />
        </div>
        {isFull && (
          <p class="oz-refusal" role="alert">
            {messages.refusals['too-large']}
          </p>
        )}
      </div>
      <Stage {...bench} />
      <p class="oz-bench-news" role="status">
        {moves.length > 0 && (report.join(' ') || props.quiet)}
      </p>
    </Frame>
  );
}

interface MoveButtonProps {
  action: string;
  isOff?: boolean;
  onPress(): void;
  children: ComponentChildren;
}

/** It stays focusable while it is off, so that the keyboard doesn't lose its place. */
export function MoveButton({ action, isOff = false, onPress, children }: MoveButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class="oz-button"
      data-action={action}
      aria-disabled={isOff}
      onClick={() => isOff || onPress()}
    >
      {children}
    </button>
  );
}
