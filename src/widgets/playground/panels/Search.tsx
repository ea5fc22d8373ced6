import { BEFORE_START_MS, ExperimentError, type Finding, type SettingChanges } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { prefersReducedMotion } from '../../player/clock.ts';
import { useDesk } from '../desk.ts';
import { useEdit } from '../forms/use-edit.ts';
import { Later } from '../Later.tsx';
import { attempt } from '../state/sandbox.ts';
import { showing, withFixCompared } from '../state/workspace.ts';

/** The search for faults. What it finds and what it offers each become a branch, so the user's own run stays. */
export function Search(): JSX.Element {
  const { sandbox, $tab, $partition } = useDesk();
  const { experiment } = useEdit();
  const watch = (kind: 'found' | 'fixed'): void => {
    sandbox.$notice.set({ kind });
    const boards = document.querySelector<HTMLElement>('.oz-pg-boards');
    boards?.focus({ preventScroll: true });
    // A fix swaps the tab for a shorter one. Scrolling slowly, the playground would be off screen for a moment, and pause.
    const isInstant = kind === 'fixed' || prefersReducedMotion();
    boards?.scrollIntoView({ block: 'start', behavior: isInstant ? 'instant' : 'smooth' });
    sandbox.clock.play();
  };
  const play = ({ experiment: found, topic, partition }: Finding): void => {
    const shown = { ...showing(sandbox.$workspace.get(), found), compared: null };
    attempt(
      sandbox,
      () => sandbox.change(shown, BEFORE_START_MS),
      () => {
        $partition.set(`${topic}-${partition}`);
        watch('found');
      },
    );
  };
  const fix = (changes: SettingChanges, findings: readonly Finding[]): void => {
    try {
      const harmed = findings.map((finding) => finding.experiment);
      const fixed = withFixCompared(sandbox.$workspace.get(), changes, harmed);
      attempt(
        sandbox,
        () => sandbox.change(fixed, BEFORE_START_MS),
        () => {
          $tab.set('differences');
          watch('fixed');
        },
      );
    } catch (error) {
      if (!(error instanceof ExperimentError && error.problems[0])) throw error;
      sandbox.$notice.set({ kind: 'problem', problem: error.problems[0] });
    }
  };
  return (
    <Later load={() => import('../../fault-search/FaultSearch.tsx')}>
      {({ FaultSearch }) => <FaultSearch experiment={experiment} onPlay={play} onApply={fix} />}
    </Later>
  );
}
