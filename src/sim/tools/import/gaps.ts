/** Weak points that the sources show and the search doesn't cover. With one, "nothing found" is no all-clear. */

import type { Layout } from './layout.ts';
import type { Node } from './nodes.ts';
import { lastOf } from './properties.ts';
import { placeOf, type Report } from './report.ts';

export function noteGaps(nodes: readonly Node[], { brokers }: Layout, report: Report): void {
  if (brokers.length < 2) return;

  const racks = new Map(brokers.map(({ id, rack }) => [id, rack]));
  const fragile = nodes.find(({ voters }) => {
    const together = (id: number): number =>
      racks.get(id) ? voters.filter((other) => racks.get(other) === racks.get(id)).length : 1;
    return voters.some((id) => 2 * together(id) >= voters.length);
  });
  if (fragile)
    report.note({
      code: 'fragile-quorum',
      ...placeOf(lastOf(fragile.entries, 'controller.quorum.voters') ?? fragile.place),
    });
}
