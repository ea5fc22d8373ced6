import { findProblems } from '../experiment/check.ts';
import { type Block, blocksOf } from './blocks.ts';
import { type BrokerFiles, readBrokerFiles } from './brokers.ts';
import { importedExperiment, wholeLayout } from './experiment.ts';
import { advisedLayout, assumedLayout, listedLayout } from './layout.ts';
import { splitLines } from './lines.ts';
import { Listing } from './listing.ts';
import { distinctProducers, type ImportedProducer, readProducers } from './producers.ts';
import { placeOf, Report } from './report.ts';
import { scanSource } from './scan.ts';
import { shapesOf } from './shapes.ts';
import { IMPORT_LIMITS, type ImportedCluster, type ImportSource, type RecognisedInput } from './types.ts';

/** Whether the text is meant for `parseExperiment`, even if it has mistakes. */
export function isExperimentText(text: string): boolean {
  const has = (field: string): boolean =>
    new RegExp(`(^|[{,]) {0,8}"?${field}"? ?:(?!\\S*=)`, 'm').test(text.replace(/^\uFEFF/, ''));
  return ['format', 'brokers', 'topics'].filter(has).length >= 2;
}

/**
 * Reads listings of `kafka-topics.sh --describe`, brokers' properties and producers' properties as one cluster.
 * It never throws: what is wrong is in `problems`.
 */
export function importCluster(sources: readonly ImportSource[]): ImportedCluster {
  const report = new Report();
  const listing = new Listing(report);
  const blocks = readSources(sources, listing, report);
  const of = (kind: Block['kind']): Block[] => blocks.filter((block) => block.kind === kind);
  for (const { entries } of of('consumer')) report.note({ code: 'consumer-settings', ...placeOf(entries[0]) });
  const clients = distinctProducers(of('producer'));
  if (clients.length > IMPORT_LIMITS.producers) report.refuse({ code: 'over-limit', limit: 'producers' });

  const listed = listing.finish();
  const files = readBrokerFiles(of('broker'), report);
  const producers = readProducers(clients.slice(0, IMPORT_LIMITS.producers), report);
  const hasBrokerFile = of('broker').length > 0;
  if (listed.length > 0 && !hasBrokerFile) report.note({ code: 'no-broker-file' });
  const layout =
    listed.length > 0
      ? listedLayout(listed, files, report)
      : hasBrokerFile
        ? assumedLayout(files, report)
        : advisedLayout(report);
  const whole = wholeLayout(layout);
  if (whole && whole.topics.length < layout.topics.length) report.note({ code: 'internal-left-out' });

  const cluster: ImportedCluster = {
    inputs: inOrder(sources, [...listing.inputs, ...blocks.flatMap(inputOf)]),
    ...layout,
    producers: producers.map(({ name, settings }) => ({ name, settings })),
    shapes: shapesOf(layout),
    fitsWhole: whole !== undefined,
    used: report.used,
    unmodelled: report.unmodelled,
    notes: report.notes,
    problems: report.problems,
  };
  if (cluster.inputs.length === 0 && report.problems.length === 0) report.refuse({ code: 'unrecognised' });
  if (report.problems.length === 0) refuseConflicts(cluster, files, producers, report);
  return cluster;
}

function readSources(sources: readonly ImportSource[], listing: Listing, report: Report): Block[] {
  const passed = (limit: keyof typeof IMPORT_LIMITS, amount: number): boolean => {
    if (amount > IMPORT_LIMITS[limit]) report.refuse({ code: 'over-limit', limit });
    return amount > IMPORT_LIMITS[limit];
  };
  const total = (amounts: number[]): number => amounts.reduce((sum, amount) => sum + amount, 0);
  if (passed('files', sources.length) || passed('characters', total(sources.map(({ text }) => text.length)))) return [];
  if (passed('lines', total(sources.map(({ text }) => text.split(/\r{0,2}\n|\r/, IMPORT_LIMITS.lines + 1).length))))
    return [];
  if (sources.length === 0) report.refuse({ code: 'empty' });
  return sources.flatMap(({ name: file, text }) => {
    const refuse = (code: 'empty' | 'not-text' | 'experiment-file' | 'unrecognised'): Block[] =>
      report.refuse({ code, file }) ?? [];
    if (text.trim() === '') return refuse('empty');
    if (text.includes('\0')) return refuse('not-text');
    if (isExperimentText(text)) return refuse('experiment-file');
    const blocks = scanSource(file, splitLines(text), listing, report).flatMap((section) => blocksOf(section, report));
    return blocks.length > 0 || listing.inputs.at(-1)?.file === file ? blocks : refuse('unrecognised');
  });
}

function inputOf({ kind, entries }: Block): RecognisedInput[] {
  return kind === 'consumer' ? [] : [{ kind, ...placeOf(entries[0]) }];
}

function inOrder(sources: readonly ImportSource[], inputs: RecognisedInput[]): RecognisedInput[] {
  const ranks = new Map(sources.map(({ name }, rank) => [name, rank]));
  return inputs.sort((a, b) => (ranks.get(a.file) ?? 0) - (ranks.get(b.file) ?? 0) || a.line - b.line);
}

/** Settings with which Kafka itself would not start. They are the same for every shape. */
function refuseConflicts(
  cluster: ImportedCluster,
  files: BrokerFiles,
  producers: readonly ImportedProducer[],
  report: Report,
): void {
  for (const problem of findProblems(importedExperiment(cluster, [0]))) {
    if (problem.code !== 'conflict') continue;
    const [section, owner] = problem.path;
    const { places } = (section === 'producers' && producers.find(({ name }) => name === owner)) || files;
    report.refuse({ code: 'conflict', conflict: problem.conflict, ...places.get(String(problem.path.at(-1))) });
  }
}
