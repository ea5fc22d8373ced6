import { findProblems } from '../../engine/check.ts';
import { hasElr } from '../../engine/experiment/features.ts';
import { type BrokerFiles, resolveBrokers } from './brokers.ts';
import { resolveFeatures } from './elr.ts';
import { Evidence } from './evidence.ts';
import { importedExperiment, wholeLayout } from './experiment.ts';
import { layoutOf, presentFindings } from './layout.ts';
import { readNodes } from './nodes.ts';
import { withOwnTopics } from './own-topics.ts';
import { type ImportedProducer, readProducers } from './producers.ts';
import { quorumOf } from './quorum.ts';
import type { Report } from './report.ts';
import { shapesOf } from './shapes.ts';
import { readSources } from './sources.ts';
import {
  IMPORT_LIMITS,
  type ImportedCluster,
  type ImportOptions,
  type ImportSource,
  type RecognisedInput,
} from './types.ts';

/** Whether the text is meant for `parseExperiment`, even if it has mistakes. */
export function isExperimentText(text: string): boolean {
  const source = text.replace(/^\uFEFF/, '');
  // Other YAML and JSON has fields of these names too, further in.
  if (
    /^["']?(spring|services|apiVersion|kafka|provisioning)["']? ?:|"(originating_broker|connector\.class)"/m.test(
      source,
    )
  )
    return false;
  const indent = /^( *)[^\s#-]/m.exec(source)?.[1]?.length ?? 0;
  const start = /^[\s\u00A0]*\{/.test(source) ? '(^|[{,]) {0,8}' : `^ {0,${Math.min(indent, 8) + 1}}`;
  const has = (field: string): boolean => new RegExp(`${start}"?${field}"? ?:(?!\\S*=)`, 'm').test(source);
  return ['format', 'brokers', 'topics'].filter(has).length >= 2;
}

/** Reads listings, manifests and the settings of brokers and producers as one cluster. It never throws: what is wrong is in `problems`. */
export function importCluster(sources: readonly ImportSource[], { kafka }: ImportOptions = {}): ImportedCluster {
  const found = new Evidence();
  const { report } = found;
  const readable = readableSources(sources, report);
  readSources(readable, found);
  const listed = found.listing.finish();
  const nodes = readNodes(found.nodes, report);
  const features = resolveFeatures(found, kafka);
  const files = resolveBrokers(nodes, listed, hasElr({ features }), report);
  const producers = readProducers(found.producers, report);
  const placed = withOwnTopics(layoutOf(listed, nodes, files, found), nodes, files, report);
  const controllers = quorumOf(nodes, placed.brokers, report);
  const layout = { ...placed, ...(controllers && { controllers }) };
  // With only a producer, the whole cluster is an assumption, and a new one at that.
  if (!features && listed.length + nodes.length + found.topics.length > 0) report.note({ code: 'elr-unknown' });
  const whole = wholeLayout(layout);
  if (whole && whole.topics.length < layout.topics.length) report.note({ code: 'internal-left-out' });
  report.refuseUnread();
  for (const { name: file } of readable) {
    const isRefused = report.problems.some((problem) => problem.file === file);
    if (!isRefused && !found.isRecognised(file)) report.refuse({ code: 'unrecognised', file });
  }

  const cluster: ImportedCluster = {
    inputs: inOrder(sources, found.inputs),
    ...(features && { features }),
    ...layout,
    producers: producers.map(({ name, settings }) => ({ name, settings })),
    shapes: shapesOf({ ...layout, notes: report.notes }),
    fitsWhole: whole !== undefined,
    present: presentFindings(listed, layout),
    used: report.used,
    unmodelled: report.unmodelled,
    notes: report.notes,
    problems: report.problems,
  };
  if (cluster.inputs.length === 0 && report.problems.length === 0) report.refuse({ code: 'unrecognised' });
  if (report.problems.length === 0) refuseConflicts(cluster, files, producers, report);
  return cluster;
}

function readableSources(sources: readonly ImportSource[], report: Report): ImportSource[] {
  const passed = (limit: keyof typeof IMPORT_LIMITS, amount: number): boolean => {
    if (amount > IMPORT_LIMITS[limit]) report.refuse({ code: 'over-limit', limit });
    return amount > IMPORT_LIMITS[limit];
  };
  const total = (amounts: number[]): number => amounts.reduce((sum, amount) => sum + amount, 0);
  if (passed('files', sources.length) || passed('characters', total(sources.map(({ text }) => text.length)))) return [];
  if (passed('lines', total(sources.map(({ text }) => text.split(/\r{0,2}\n|\r/, IMPORT_LIMITS.lines + 1).length))))
    return [];
  if (sources.length === 0) report.refuse({ code: 'empty' });
  return sources.filter(({ name: file, text }) => {
    if (text.trim() === '') return report.refuse({ code: 'empty', file });
    if (text.includes('\0')) return report.refuse({ code: 'not-text', file });
    return !isExperimentText(text) || report.refuse({ code: 'experiment-file', file });
  });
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
