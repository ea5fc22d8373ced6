import { approximationsIn, type Timeline } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { approximationMessages } from '../../i18n/approximations/index.ts';
import { useMessages } from '../../i18n/context.ts';
import './approximations.css';

/** Where the runs so far have left what the engine can vouch for. */
export function Approximations({ timelines, atMs }: { timelines: readonly Timeline[]; atMs: number }): JSX.Element {
  const { approximations, mayDiffer } = useMessages(approximationMessages);
  const all = useMemo(() => timelines.flatMap((one) => approximationsIn(one.experiment, one)), [...timelines]);
  // What holds from the start is said on the first frame, which comes before it.
  const reached = new Set(all.flatMap((one) => (one.atMs <= Math.max(0, atMs) ? one.kind : [])));
  return (
    <div class="oz-approximations" role="status">
      {[...reached].map((kind) => (
        <p key={kind} data-approximation={kind}>
          <strong>{mayDiffer}</strong> {approximations[kind]}
        </p>
      ))}
    </div>
  );
}
