import { firstDifference } from '../support/observe.ts';

/** Skipping idle heartbeats, fetches and checks changes no fact, no message and no outcome. */
export function* sleepingEqualsStepping({ timeline, stepped }) {
  const story = ({ facts, messages, result }) => ({ facts, messages, result });
  const difference = firstDifference(story(timeline), story(stepped));
  if (difference) yield `sleeping and stepping differ: ${difference}`;
}
