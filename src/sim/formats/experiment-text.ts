import { type Document, isAlias, isMap, isScalar, type Scalar, visit } from 'yaml';
import { LIMITS } from '../engine/experiment/limits.ts';
import { ExperimentError, type Path, type Problem } from '../engine/experiment/problem.ts';
import type { Experiment, Params } from '../engine/experiment/types.ts';
import { readExperiment } from './experiment/read.ts';
import { readYaml, YamlText } from './yaml-file.ts';
import { offsetOf } from './yaml-places.ts';

/** Finds paths in the text of an experiment, for what is found wrong with it after it has been read. */
export function placesIn(text: string): (path: Path) => { line: number; column: number } {
  const yaml = new YamlText(text);
  return (path) => yaml.positionAt(offsetOf(yaml.document, path, {}));
}

const isOfKey = (problem: Problem): boolean =>
  problem.code === 'unknown-setting' || (problem.code === 'unknown-name' && problem.name === problem.path.at(-1));

/**
 * Reads the text of an experiment file, or the experiment that lies `at` a path in another file.
 * Throws an `ExperimentError` whose problems carry lines and columns.
 */
export function parseExperiment(text: string, params: Params = {}, at: Path = []): Experiment {
  if (text.length > LIMITS.fileCharacters) {
    throw new ExperimentError([{ code: 'over-limit', limit: 'fileCharacters', path: [] }]);
  }
  const { yaml, data } = readYaml(text, (document) => keepRecordTextAsTyped(document, at));
  const own = at.reduce((outer, key) => (outer as Record<string, unknown> | null)?.[key], data);
  try {
    return readExperiment(own, params);
  } catch (thrown) {
    if (!(thrown instanceof ExperimentError)) throw thrown;
    const problems = thrown.problems.map((problem) => ({
      ...problem,
      ...yaml.positionAt(offsetOf(yaml.document, [...at, ...problem.path], params, isOfKey(problem))),
    }));
    throw new ExperimentError(problems.sort((a, b) => a.line - b.line));
  }
}

/** Keys are bytes: YAML would turn `007` into 7 and `1.50` into 1.5, and the record would go to another partition. */
function keepRecordTextAsTyped(document: Document, at: Path): void {
  const anchors = new Map<string, Scalar>();
  const paramsInRecords = new Set<unknown>();
  const restore = (written: unknown): void => {
    const node = isAlias(written) ? anchors.get(written.source) : written;
    if (!isScalar(node) || node.value === null || node.source === undefined) return;
    node.value = node.source;
    if (node.source.startsWith('$')) paramsInRecords.add(node.source.slice(1));
  };
  visit(document, {
    Scalar(_, node) {
      if (node.anchor) anchors.set(node.anchor, node);
      // Leading zeros belong to a name as much as to a key; where a number is wanted, digits still read as one.
      if (/^0\d+$/.test(node.source ?? '')) restore(node);
    },
    Pair(_, { key, value }) {
      const field = isScalar(key) ? key.value : undefined;
      if (field === 'key' || field === 'value') restore(value);
      if (field === 'headers' && isMap(value)) for (const header of value.items) restore(header.value);
    },
  });
  const variants = document.getIn([...at, 'variants']);
  for (const params of [
    document.getIn([...at, 'params']),
    ...(isMap(variants) ? variants.items.map(({ value }) => value) : []),
  ]) {
    for (const { key, value } of isMap(params) ? params.items : []) {
      if (isScalar(key) && paramsInRecords.has(key.value)) restore(value);
    }
  }
}
