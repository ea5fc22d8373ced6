import { approximationsIn, type Timeline } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { useMessages } from '../../../i18n/context.ts';
import { playgroundMessages } from '../../../i18n/playground/index.ts';

/** Where the run so far has left what the engine can vouch for. */
export function Approximations({ timeline, atMs }: { timeline: Timeline; atMs: number }): JSX.Element {
  const { approximations, mayDiffer } = useMessages(playgroundMessages);
  const all = useMemo(() => approximationsIn(timeline.experiment, timeline), [timeline]);
  return (
    <div class="oz-pg-approximations" role="status">
      {all
        .filter((one) => one.atMs <= atMs)
        .map(({ kind }) => (
          <p key={kind} data-approximation={kind}>
            <strong>{mayDiffer}</strong> {approximations[kind]}
          </p>
        ))}
    </div>
  );
}
