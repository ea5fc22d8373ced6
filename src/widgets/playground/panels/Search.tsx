import { useStore } from '@nanostores/preact';
import { BEFORE_START_MS, type Drawing, ExperimentError, type Finding } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { prefersReducedMotion } from '../../player/clock.ts';
import { useDesk } from '../desk.ts';
import { Later } from '../Later.tsx';
import { attempt } from '../state/sandbox.ts';
import { branchOf, showing, showingChange, withActive, withWork } from '../state/workspace.ts';

/** The search for faults. What it finds is played in a branch of its own, so the user's stays until they apply a fix to it. */
export function Search(): JSX.Element {
  const { sandbox, $tab, $partition } = useDesk();
  const workspace = useStore(sandbox.$workspace);
  const watch = (kind: 'found' | 'fixed'): void => {
    sandbox.$notice.set({ kind });
    const boards = document.querySelector<HTMLElement>('.oz-pg-boards');
    boards?.focus({ preventScroll: true });
    // A fix swaps the tab for a shorter one. Scrolling slowly, the playground would be off screen for a moment, and pause.
    const isInstant = kind === 'fixed' || prefersReducedMotion();
    boards?.scrollIntoView({ block: 'start', behavior: isInstant ? 'instant' : 'smooth' });
    sandbox.clock.play();
  };
  const play = (found: Drawing, { topic, partition }: Finding): void => {
    const shown = { ...showing(sandbox.$workspace.get(), found), compared: null };
    attempt(sandbox, sandbox.change(shown, BEFORE_START_MS), () => {
      $partition.set(`${topic}-${partition}`);
      watch('found');
    });
  };
  /** Kafka may refuse a fix together with those that have been made since it was found. */
  const unlessRefused = (deed: () => void): void => {
    try {
      deed();
    } catch (error) {
      if (!(error instanceof ExperimentError && error.problems[0])) throw error;
      sandbox.$notice.set({ kind: 'problem', problem: error.problems[0] });
    }
  };
  const compare = (found: Drawing, fix: (run: Drawing) => Drawing): void =>
    unlessRefused(() => {
      const both = showingChange(sandbox.$workspace.get(), found, fix(found));
      attempt(sandbox, sandbox.change(both, BEFORE_START_MS), () => {
        $tab.set('differences');
        watch('fixed');
      });
    });
  const apply = (letter: string, fix: (own: Drawing) => Drawing, onDone: (fixed: Drawing) => void): void =>
    unlessRefused(() => {
      const own = withActive(sandbox.$workspace.get(), letter);
      const fixed = fix(branchOf(own));
      attempt(sandbox, sandbox.change({ ...withWork(own, fixed), compared: null }), () => {
        onDone(fixed);
        sandbox.$notice.set({ kind: 'applied' });
      });
    });
  return (
    <Later load={() => import('./FaultSearch.tsx')}>
      {({ FaultSearch }) => <FaultSearch workspace={workspace} onPlay={play} onCompare={compare} onApply={apply} />}
    </Later>
  );
}
