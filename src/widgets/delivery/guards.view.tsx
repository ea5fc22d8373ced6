import type { DrawnRun, View } from '../stage/view.ts';
import { Charges } from './Charges.tsx';
import { Service } from './Service.tsx';

export const view: View = {
  Run: (run: DrawnRun) => (
    <Service {...run}>
      <Charges {...run} handlers={['memory', 'by-offset', 'by-key', 'by-id']} />
    </Service>
  ),
};
