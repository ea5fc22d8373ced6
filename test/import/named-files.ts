import { type ImportedCluster, importCluster, resolveProducerSettings } from '@offset-zero/sim';
import { expect } from 'vitest';
import { importNoteText, importProblemText } from '../../src/cli/check/import-text.ts';
import { importMessages } from '../../src/i18n/import/index.ts';

export type Files = Record<string, string>;

export function given(files: Files): ImportedCluster {
  const cluster = importCluster(Object.entries(files).map(([name, text]) => ({ name, text })));
  const said = [
    ...Object.values(importMessages).flatMap(({ cause, remark }) => [
      ...cluster.problems.map(cause),
      ...cluster.notes.map(remark),
    ]),
    ...cluster.problems.map(importProblemText),
    ...cluster.notes.map(importNoteText),
  ];
  expect(said.join()).not.toContain('undefined');
  return cluster;
}

export function read(files: Files): ImportedCluster {
  const cluster = given(files);
  expect(cluster.problems).toEqual([]);
  return cluster;
}

/** `name acks idempotent?` */
export const producersOf = (files: Files): string[] =>
  read(files).producers.map(({ name, settings }) => {
    const { acks, 'enable.idempotence': isIdempotent } = resolveProducerSettings(settings);
    return `${name} ${acks}${isIdempotent ? ' idempotent' : ''}`;
  });

/** `topic copies/minimum` */
export const shapesOf = (files: Files): string[] =>
  read(files).shapes.map(
    ({ examples, factor, minInsyncReplicas }) => `${examples[0]?.topic} ${factor}/${minInsyncReplicas}`,
  );
