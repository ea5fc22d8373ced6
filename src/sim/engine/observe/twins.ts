import { isSameContent } from '../log/state.ts';
import type { Replica } from '../nodes/broker/state.ts';

/** Describes each replica, and offers the description of an earlier one with the same batches and settings to reuse. */
export function describeWithTwins<Description>(
  replicas: readonly Replica[],
  describe: (replica: Replica, twin: Description | undefined) => Description,
): Description[] {
  const descriptions: Description[] = [];
  for (const replica of replicas) {
    const twin = replicas.findIndex(
      (other) => other.settings === replica.settings && isSameContent(other.log, replica.log),
    );
    descriptions.push(describe(replica, descriptions[twin]));
  }
  return descriptions;
}
