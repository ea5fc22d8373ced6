import type { Evidence } from '../evidence.ts';
import type { GivenFiles } from '../given-files.ts';
import { baseName } from '../names.ts';
import { expand, type Lookup, lookUpIn } from '../placeholders.ts';
import { type Entry, entryOf, unquoted } from '../properties.ts';
import { placeOf, type Report } from '../report.ts';
import type { Section } from '../scan.ts';
import type { Document } from '../tree.ts';
import { at, fieldsOf, itemsOf, linesOf, partsOf, type Tree, textAt } from '../tree.ts';
import { type Container, isBroker, missSource, readContainer } from './container.ts';
import { wordsOf } from './topic-commands.ts';

/** A service's parts, each overriding those before it: what it extends, itself, and an override file's. */
type Layers = Tree[];

const SERVER_FILE = /(server|broker|controller|kafka|kraft)[\w.-]*\.properties$/;
const CONFIG_FOLDER = /\/(shared|kafka)\/config(\/kraft)?\/?$/;
const DEEPEST_EXTENDS = 10;

const isService = (tree: Tree): boolean =>
  ['environment', 'env_file'].some((key) => at(tree, key)) || textAt(tree, 'image') !== undefined;

/** People also paste one service, or its `environment` alone. */
function servicesOf(tree: Tree): [string, Tree][] {
  if (at(tree, 'services')) return fieldsOf(at(tree, 'services'));
  return isService(tree) ? [['app', tree]] : fieldsOf(tree).filter(([, field]) => isService(field));
}

export function isCompose(tree: Tree): boolean {
  const isApplication = ['spring', 'quarkus', 'mp', 'kafka'].some(
    (key) => at(tree, key) && !isService(at(tree, key) as Tree),
  );
  const hasParts = (service: Tree): boolean =>
    isService(service) || ['build', 'extends', 'command'].some((key) => at(service, key));
  return (
    !isApplication && (servicesOf(tree).some(([, service]) => hasParts(service)) || at(tree, 'include') !== undefined)
  );
}

interface Service {
  container: Container;
  layers: Layers;
  /** The items of `env_file` that were not given. */
  missing: Tree[];
}

const listOf = (layers: Layers, key: string): Tree[] => layers.flatMap((layer) => itemsOf(at(layer, key)));
const pathOf = (envFile: Tree): Tree => at(envFile, 'path') ?? envFile;

/** Returns the settings of the applications among the services. */
export function readCompose(documents: readonly Document[], files: GivenFiles, found: Evidence): Section[] {
  const gathered = gatherServices(documents, found);
  const envFiles = gathered.flatMap(([, layers]) => listOf(layers, 'env_file'));
  const named = new Set(envFiles.map((item) => baseName(pathOf(item).text ?? '')));
  const host = lookUpIn(files.variables((name) => name === '.env' || !named.has(name)));
  const services = gathered.map(([name, layers]) => serviceOf(name, layers, { host, files, report: found.report }));
  const brokers = new Set(services.flatMap(({ container }) => (isBroker(container) ? [container.name] : [])));

  return services.flatMap(({ container, layers, missing }) => {
    const needs = listOf(layers, 'depends_on').flatMap((item) => item.text ?? fieldsOf(item).map(([name]) => name));
    for (const item of missing) {
      const isRequired = textAt(item, 'required') !== 'false';
      missSource(
        container,
        { place: item, isRequired, usesKafka: needs.some((name) => brokers.has(name)) },
        found.report,
      );
    }
    const mounts = brokers.has(container.name) ? [...listOf(layers, 'volumes'), ...listOf(layers, 'configs')] : [];
    const file = mounts.flatMap((mount) => mountedSettings(mount, files, found.report));
    return readContainer(container, file, files, found);
  });
}

interface Surroundings {
  /** The variables of the shell that runs Compose. */
  host: Lookup;
  files: GivenFiles;
  report: Report;
}

function serviceOf(name: string, layers: Layers, { host, files, report }: Surroundings): Service {
  const fill = (entry: Entry): Entry => {
    const filled = files.spend(expand(entry, 'compose', host));
    // A variable may size nothing but the topics that Kafka keeps for itself.
    if (/_(FACTOR|ISR|REPLICAS|REPLICATION)$/.test(entry.written)) {
      for (const variable of filled.via ?? []) report.account(variable);
    }
    return filled;
  };
  const textOf = (tree: Tree | undefined): string | undefined => tree?.text && fill(entryOf('', tree.text, tree)).value;
  const last = (...path: string[]): Tree | undefined => layers.map((layer) => at(layer, ...path)).findLast(Boolean);
  const envFiles = listOf(layers, 'env_file').map((item) => ({
    item,
    entries: files.take(textOf(pathOf(item)) ?? ''),
  }));
  const variables = [
    ...envFiles.flatMap(({ entries = [] }) => entries.map(unquoted)),
    ...layers.flatMap((layer) => variablesOf(layer, host)),
  ];
  const container: Container = {
    name,
    place: placeOf(layers.at(-1) as Tree),
    image: textOf(last('image')),
    count: Number(textOf(last('deploy', 'replicas') ?? last('scale')) ?? 1),
    variables: variables.map(fill),
    words: wordsOf([last('entrypoint'), last('command')].flatMap(itemsOf).flatMap(linesOf), fill),
  };
  return { container, layers, missing: envFiles.flatMap(({ item, entries }) => (entries ? [] : [item])) };
}

/** What one of a broker's mounts adds to its settings. */
function mountedSettings(mount: Tree, files: GivenFiles, report: Report): Entry[] {
  const [source = '', target = ''] = mount.text?.split(/:(?!\\)/) ?? [textAt(mount, 'source'), textAt(mount, 'target')];
  if (/topic[^/]*\.sh$/i.test(source) && !files.has(source)) {
    report.refuse({ code: 'foreign-format', format: 'script', ...placeOf(mount) });
  }
  // A named volume is no folder of the user's.
  const isFolder = CONFIG_FOLDER.test(target) && /[/\\]/.test(source);
  if (!isFolder && !SERVER_FILE.test(target)) return [];
  const entries = files.take(isFolder ? `${source.replace(/\/$/, '')}/server.properties` : source);
  return entries ?? report.refuse({ code: 'missing-file', ...placeOf(mount) }) ?? [];
}

function gatherServices(documents: readonly Document[], found: Evidence): [string, Layers][] {
  const services: [string, Layers][] = [];
  const refuse = (tree: Tree): Layers =>
    found.report.refuse({ code: 'foreign-format', format: 'compose', ...placeOf(tree) }) ?? [];
  const isOverride = ({ label }: Document): boolean => /override/.test(baseName(label));
  for (const document of documents.toSorted((a, b) => Number(isOverride(a)) - Number(isOverride(b)))) {
    const { tree } = document;
    found.recognise(tree);
    const unmerged = at(tree, 'include') ?? partsOf(tree).find(({ tag }) => tag === '!reset' || tag === '!override');
    if (unmerged) refuse(unmerged);
    const own = new Map(servicesOf(tree));
    const layersOf = (service: Tree, depth: number): Layers => {
      const parent = at(service, 'extends');
      if (!parent) return [service];
      const base =
        at(parent, 'file') || depth > DEEPEST_EXTENDS
          ? undefined
          : own.get(parent.text ?? textAt(parent, 'service') ?? '');
      return [...(base ? layersOf(base, depth + 1) : refuse(parent)), service];
    };
    for (const [name, service] of own) {
      const isWhole = !isOverride(document) && (at(service, 'image') ?? at(service, 'build') ?? !at(tree, 'services'));
      const earlier = isWhole ? undefined : services.findLast(([other]) => other === name);
      if (earlier) earlier[1].push(...layersOf(service, 0));
      else services.push([name, layersOf(service, 0)]);
    }
  }
  return services;
}

function variablesOf(service: Tree, host: Lookup): Entry[] {
  const environment = at(service, 'environment');
  // A name with no value takes the host's.
  const variable = (name: string, value: string | undefined, place: Tree): Entry =>
    entryOf(name, value ?? (host(name) ? `\${${name}}` : '{{host}}'), place);
  return [
    ...fieldsOf(environment).map(([name, field]) => variable(name, field.text, field)),
    ...(environment?.items ?? []).flatMap((item) => {
      const [, name, value] = /^([^=\s]+)\s*(?:=(.*))?$/s.exec(item.text ?? '') ?? [];
      return name ? [variable(name, value, item)] : [];
    }),
  ];
}
