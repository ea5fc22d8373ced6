import { Stage } from '../stage/Stage.tsx';
import type { View } from '../stage/view.ts';
import { VoterStrip } from './VoterStrip.tsx';

/** The stage of a run that has a quorum. It is a view of its own so that other runs don't load the strip. */
export const view: View = {
  Run: (run) => (
    <>
      <VoterStrip view={run.view} />
      <Stage {...run} />
    </>
  ),
};
