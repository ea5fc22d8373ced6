import { isComment } from './lines.ts';

/** Every label that TopicCommand prints from 2.8 to 4.4, and the two that Confluent's adds. */
export const LABEL =
  /(?<![A-Za-z])(Topic|TopicId|PartitionCount|ReplicationFactor|Configs|MarkedForDeletion|Partition|Leader|(?:Adding |Removing )?Replicas|Isr|Elr|LastKnownElr|Offline|Observers):/;
/** What a row has after each label but the first. */
const ROW_VALUE = /^([\d, ]*|none|-1|N\/A|true)$/;
const LOG_LINE = /^(\[|\d{4}-\d\d-)/;
/** The most lines that a terminal breaks one into. */
const MOST_WRAPPED = { header: 40, row: 4 };

/** Whether a header or a row of `kafka-topics.sh --describe` begins on this line. */
export function isListed(line: string): boolean {
  if (isComment(line) || !/\bTopic: *[\w.-]/.test(line)) return false;
  return /^\s*Topic:/.test(line) || /\bPartition(Count)?: *\d/.test(line);
}

/** The lines into which a terminal broke this one. Left out, they would lose a replica or a setting unnoticed. */
export function wrappedLines(lines: readonly string[], index: number): string[] {
  const line = lines[index] as string;
  const following: string[] = [];
  let next = lines[index + 1];
  while (next?.trim() && !isListed(next) && following.length < MOST_WRAPPED.header) {
    following.push(next);
    next = lines[index + 1 + following.length];
  }
  if (following.length === 0) return [];
  if (/\bPartitionCount:/.test(line + following.join(''))) {
    // A header's values are free text, so only the rows below it show where it ends.
    const isBeforeRows = /^\s+Topic:|\bPartition:/.test(next ?? '');
    return isBeforeRows && !following.some((other) => isComment(other) || LOG_LINE.test(other)) ? following : [];
  }
  for (let count = Math.min(following.length, MOST_WRAPPED.row); count > 0; count--) {
    const [, , , ...fields] = (line + following.slice(0, count).join('')).split(LABEL);
    if (fields.every((part, place) => place % 2 === 0 || ROW_VALUE.test(part.trim()))) return following.slice(0, count);
  }
  return [];
}
