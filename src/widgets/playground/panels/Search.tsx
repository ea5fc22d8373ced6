import { BEFORE_START_MS, ExperimentError, type Finding, type SettingChanges } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { prefersReducedMotion } from '../../player/clock.ts';
import { useDesk } from '../desk.ts';
import { useEdit } from '../forms/use-edit.ts';
import { Later } from '../Later.tsx';
import { accepted } from '../state/sandbox.ts';
import { showing, withChangedCopy } from '../state/workspace.ts';

/** The search for faults. What it finds and what it offers each become a branch, so the user's own run stays. */
export function Search(): JSX.Element {
  const { sandbox, $tab, $partition } = useDesk();
  const { experiment } = useEdit();
  const watch = (): void => {
    const boards = document.querySelector<HTMLElement>('.oz-pg-boards');
    boards?.focus({ preventScroll: true });
    boards?.scrollIntoView({ block: 'start', behavior: prefersReducedMotion() ? 'instant' : 'smooth' });
    sandbox.clock.play();
  };
  const play = ({ experiment: found, topic, partition }: Finding): void => {
    if (
      !accepted(
        sandbox,
        sandbox.change({ ...showing(sandbox.$workspace.get(), found), compared: null }, BEFORE_START_MS),
      )
    )
      return;
    $partition.set(`${topic}-${partition}`);
    sandbox.$notice.set({ kind: 'found' });
    watch();
  };
  const fix = (changes: SettingChanges): void => {
    try {
      if (!accepted(sandbox, sandbox.change(withChangedCopy(sandbox.$workspace.get(), changes), BEFORE_START_MS)))
        return;
    } catch (error) {
      if (!(error instanceof ExperimentError && error.problems[0])) throw error;
      sandbox.$notice.set({ kind: 'problem', problem: error.problems[0] });
      return;
    }
    $tab.set('differences');
    sandbox.$notice.set({ kind: 'fixed' });
    watch();
  };
  return (
    <Later load={() => import('../../fault-search/FaultSearch.tsx')}>
      {({ FaultSearch }) => <FaultSearch experiment={experiment} onPlay={play} onApply={fix} />}
    </Later>
  );
}
