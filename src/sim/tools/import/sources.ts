/** Tells what kind each piece of the sources is, and hands it to the reader of that kind. */

import { blocksOf, refuseRepeats } from './blocks.ts';
import type { Evidence } from './evidence.ts';
import { isFrameworkName, readApplications } from './formats/application.ts';
import { readClient } from './formats/client.ts';
import { isCompose, readCompose } from './formats/compose.ts';
import { addConnectors, readConnect } from './formats/connect.ts';
import { hasBrokerVariables, workerSettings } from './formats/container.ts';
import { isHelmValues } from './formats/foreign.ts';
import { isKcatJson, readKcatJson } from './formats/kcat.ts';
import { isKubernetes, readKubernetes } from './formats/kubernetes.ts';
import { GivenFiles } from './given-files.ts';
import { splitLines } from './lines.ts';
import { baseName, dotted, isLandmark, isVariableName, ownerOf, stemOf } from './names.ts';
import { lookUpIn } from './placeholders.ts';
import { type Entry, isModelled, unquoted } from './properties.ts';
import { placeOf, type Report } from './report.ts';
import { type Section, scanSource } from './scan.ts';
import { at, type Document, fieldsOf, flatten, linesOf, type Tree, textAt } from './tree.ts';
import type { ImportSource } from './types.ts';

/** Parts of a manifest that set nothing: anchors count where they are used, and Kubernetes keeps copies of the rest. */
const INERT = /^(x-.*|annotations|labels|managedFields|status|description|valueFrom)$/;
const LONGEST_PATH = 200;

export function readSources(sources: readonly ImportSource[], found: Evidence): void {
  const pieces = sources.map(({ name: file, text }) =>
    scanSource(
      file,
      splitLines(text).map((own, index) => ({ text: own, file, line: index + 1 })),
      found,
    ),
  );
  const sections = pieces.flatMap((piece) => piece.sections);
  const files = new GivenFiles(
    sections,
    sources.map(({ name }) => name),
  );
  const manifests: Tree[] = [];
  const composed: Document[] = [];
  const nested: Section[] = [];
  for (const document of pieces.flatMap((piece) => piece.documents)) {
    const { tree } = document;
    if (isKcatJson(tree)) readKcatJson(tree, found.listing);
    else if (!at(tree, 'kind') && !at(tree, 'services') && isHelmValues(document)) {
      found.report.refuse({ code: 'foreign-format', format: 'helm', ...placeOf(tree) });
    } else {
      if (isKubernetes(tree)) manifests.push(tree);
      else if (isCompose(tree)) composed.push(document);
      else nested.push(...flattened(document));
      suspectAll(tree, '', found.report);
    }
  }
  const deployed = readKubernetes(manifests, files, found);
  const applications = [...readCompose(composed, files, found), ...deployed.sections];
  for (const entry of files.taken) found.recognise(entry);
  const rest = [...files.rest(), ...nested, ...deployed.documents.flatMap(flattened), ...applications];
  const variables = rest.flatMap(({ entries }) => entries.filter(({ written }) => isVariableName(written)));
  for (const { label, entries } of sections)
    if (baseName(label) === '.env' && composed[0]) found.recognise(entries[0] as Entry);
  readApplications(
    rest.flatMap((section) => readOwnNames(section, found)),
    lookUpIn(variables, dotted),
    found,
  );
  addConnectors(found);
}

/** Connect's REST API has a connector's settings under `config`. */
function flattened({ label, tree }: Document): Section[] {
  const connectors = (tree.items ?? [tree]).flatMap((item) =>
    at(item, 'config', 'connector.class') ? [at(item, 'config')] : [],
  );
  return (connectors.length > 0 ? connectors : [tree]).map((own) => ({ label, entries: flatten(own) }));
}

function suspectAll(tree: Tree, path: string, report: Report): void {
  if (tree.text !== undefined || tree.size > 1) report.suspect(`${path.slice(-LONGEST_PATH)}=0`, tree);
  for (const line of linesOf(tree)) if (!/^\s*#/.test(line.text)) report.suspect(line.text, line);
  const name = textAt(tree, 'name');
  if (name && (at(tree, 'value') ?? at(tree, 'valueFrom'))) report.suspect(`${name}=0`, at(tree, 'name') as Tree);
  for (const item of tree.items ?? []) suspectAll(item, `${path}.0`, report);
  for (const [key, field] of fieldsOf(tree)) if (!INERT.test(key)) suspectAll(field, `${path}.${key}`, report);
}

/** Reads what has Kafka's own names: brokers, clients and Connect. Returns the rest, which is an application's. */
function readOwnNames({ entries: typed, ...section }: Section, found: Evidence): Section[] {
  const { label } = section;
  const entries = typed.map((entry) => (isVariableName(entry.written) ? unquoted(entry) : entry));
  const worker = workerSettings(entries);
  if (worker[0]) readConnect({ name: stemOf(label), place: placeOf(worker[0]), entries: worker }, found);
  // A container that gets here is known not to be a broker.
  const isOfBroker =
    !section.service && hasBrokerVariables(entries, !entries.some(({ name }) => name === 'bootstrap.servers'));
  const isOwn = ({ name, written }: Entry): boolean =>
    isVariableName(written)
      ? written.startsWith('KAFKA_') && isOfBroker && (ownerOf(name) ?? 'broker') === 'broker'
      : !isFrameworkName(written);
  const own = entries.filter(isOwn);
  // Beside a framework's settings, `log.level` is the application's own, and no sign of a broker.
  const hasOthers = entries.some(({ written }) => isFrameworkName(written) || /^kafka\./i.test(written));
  const isKafkas =
    !hasOthers || own.some(({ name }) => isLandmark(name) || isModelled(name.replace(/^producer\./, '')));
  for (const block of isKafkas ? blocksOf({ label, entries: own }, found.report) : []) {
    const place = placeOf(block.entries[0]);
    found.recognise(place);
    if (block.kind === 'broker') found.addNode({ origin: 'file', place, entries: block.entries });
    else if (block.kind === 'producer')
      readClient({ name: stemOf(label), place, entries: block.entries }, label, found);
    else found.report.note({ code: 'consumer-settings', ...place });
  }
  const isRead = (entry: Entry): boolean =>
    (isKafkas && isOwn(entry) && ownerOf(entry.name) !== undefined) ||
    (worker.length > 0 && entry.written.startsWith('CONNECT_'));
  const rest = entries.filter((entry) => !isRead(entry));
  refuseRepeats(
    label,
    rest.filter(({ written }) => !isVariableName(written)),
    false,
    found.report,
  );
  return rest.length > 0 ? [{ ...section, entries: rest }] : [];
}
