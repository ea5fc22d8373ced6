import type { JSX } from 'preact';
import type { DrawnRun, View } from '../stage/view.ts';
import { Boards } from './Board.tsx';
import { CHANGES } from './holdings.ts';
import { LagPlot } from './LagPlot.tsx';
import { MemberButtons } from './MemberButtons.tsx';

/** The boards, and the first group's lag over time. */
function UnderLoad(run: DrawnRun): JSX.Element {
  const [group] = run.view.groups;
  return (
    <div class="oz-load">
      <div>
        <Boards {...run} />
      </div>
      {group && <LagPlot timeline={run.player.$timeline.get()} group={group} atMs={run.view.atMs} />}
    </div>
  );
}

export const view: View = { Run: UnderLoad, Controls: MemberButtons, news: [...CHANGES, 'partitions-assigned'] };
