import { totalSchedules } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useMessages } from '../../i18n/context.ts';
import { faultSearchMessages } from '../../i18n/fault-search/index.ts';
import type { JobState } from './job.ts';

export function Progress({ state: { phase, report, check } }: { state: JobState }): JSX.Element {
  const messages = useMessages(faultSearchMessages);
  const most = report?.scope.faults ?? 1;
  const length = Math.min(most, Math.max(1, (report?.finishedFaults ?? 0) + 1));
  const isFixing = phase === 'fixing';
  const label = isFixing ? messages.fixing : messages.searching(length, most);
  return (
    <div class="oz-hunt-progress">
      {check && check.subjects > 1 && (
        <strong>{messages.shapeOf(Math.min(check.subjects, check.searches.length + 1), check.subjects)}</strong>
      )}
      <span>{report ? label : '…'}</span>
      {/* Nobody knows how many sets of changes a fix will take. */}
      {isFixing ? (
        <progress key="fix" aria-label={label} />
      ) : (
        <progress aria-label={label} value={report?.progress ?? 0} />
      )}
      <span class="oz-hunt-note">
        {isFixing
          ? messages.setsTried(check?.current?.fix?.candidates ?? 0)
          : messages.schedulesRun(report ? totalSchedules(report) : 0)}
      </span>
    </div>
  );
}
