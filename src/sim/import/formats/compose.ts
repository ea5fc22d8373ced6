import type { Evidence } from '../evidence.ts';
import type { GivenFiles } from '../given-files.ts';
import { baseName } from '../names.ts';
import { expand, type Lookup, lookUpIn } from '../placeholders.ts';
import { type Entry, entryOf, unquoted } from '../properties.ts';
import { placeOf } from '../report.ts';
import type { Document, Section } from '../scan.ts';
import { at, fieldsOf, itemsOf, linesOf, partsOf, type Tree, textAt } from '../tree.ts';
import { type Container, isBroker, mayProduce, readContainer } from './container.ts';
import { wordsOf } from './topic-commands.ts';

/** A service's parts, each overriding those before it: what it extends, itself, and an override file's. */
type Layers = Tree[];

const SERVER_FILE = /(server|broker|controller|kafka|kraft)[\w.-]*\.properties|\/mnt\/shared\/config/;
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

/** Returns the settings of the applications among the services. */
export function readCompose(documents: readonly Document[], files: GivenFiles, found: Evidence): Section[] {
  const services = gatherServices(documents, found);
  const envFiles = (layers: Layers): Tree[] => layers.flatMap((layer) => itemsOf(at(layer, 'env_file')));
  const pathOf = (item: Tree): string => item.text ?? textAt(item, 'path') ?? '';
  const named = new Set(services.flatMap(([, layers]) => envFiles(layers).map((item) => baseName(pathOf(item)))));
  const host = lookUpIn(files.variables((name) => name === '.env' || !named.has(name)));
  const fill = (entry: Entry): Entry => {
    const filled = files.spend(expand(entry, 'compose', host));
    // A variable may size nothing but the topics that Kafka keeps for itself.
    if (/_(FACTOR|ISR|REPLICAS|REPLICATION)$/.test(entry.written))
      for (const variable of filled.via ?? []) found.report.account(variable);
    return filled;
  };

  const containers = services.map(([name, layers]) => {
    const last = (...path: string[]): Tree | undefined => layers.map((layer) => at(layer, ...path)).findLast(Boolean);
    const filled = (tree: Tree | undefined): string | undefined =>
      tree?.text && fill(entryOf('', tree.text, tree)).value;
    const given = envFiles(layers).map((item) => ({
      item,
      entries: files.take(filled(at(item, 'path') ?? item) ?? '')?.map(unquoted),
    }));
    const command = [last('entrypoint'), last('command')].flatMap(itemsOf).flatMap(linesOf);
    const container: Container = {
      name,
      place: placeOf(layers.at(-1) as Tree),
      image: filled(last('image')),
      count: Number(filled(last('deploy', 'replicas') ?? last('scale')) ?? 1),
      variables: [
        ...given.flatMap(({ entries }) => entries ?? []),
        ...layers.flatMap((layer) => variablesOf(layer, host)),
      ].map(fill),
      words: wordsOf(command, fill),
    };
    return { container, layers, missing: given.filter(({ entries }) => !entries).map(({ item }) => item) };
  });

  const brokers = new Set(
    containers.filter(({ container }) => isBroker(container)).map(({ container }) => container.name),
  );
  return containers.flatMap(({ container, layers, missing }) => {
    const needs = layers.flatMap((layer) => [
      ...itemsOf(at(layer, 'depends_on')).map(({ text }) => text),
      ...fieldsOf(at(layer, 'depends_on')).map(([name]) => name),
    ]);
    const usesBroker = needs.some((name) => brokers.has(name ?? ''));
    const isClient = mayProduce(usesBroker ? { ...container, name: 'kafka' } : container);
    for (const item of brokers.has(container.name) || isClient ? missing : []) {
      if (textAt(item, 'required') === 'false') found.report.note({ code: 'file-not-given', ...placeOf(item) });
      else found.report.refuse({ code: 'missing-file', ...placeOf(item) });
    }
    const mounts = layers.flatMap((layer) => [...itemsOf(at(layer, 'volumes')), ...itemsOf(at(layer, 'configs'))]);
    const file = mounts.flatMap((mount) => {
      const [source = '', target = ''] = mount.text?.split(/:(?![\\])/) ?? [
        textAt(mount, 'source'),
        textAt(mount, 'target'),
      ];
      if (!brokers.has(container.name) || !SERVER_FILE.test(target)) return [];
      return files.take(source) ?? found.report.refuse({ code: 'missing-file', ...placeOf(mount) }) ?? [];
    });
    const script = container.words.find(
      ({ value }) =>
        /\.(sh|py)$/.test(value) &&
        !/(^|\/)kafka-[a-z-]+\.sh$/.test(value) &&
        (/topic/i.test(value) ||
          (!brokers.has(container.name) &&
            /kafka/.test(container.image ?? '') &&
            !/connect|zookeeper|wait/.test(value + container.image))),
    );
    const mounted = mounts.find((mount) => brokers.has(container.name) && /topic[^:]*\.sh/i.test(mount.text ?? ''));
    const path = script?.value ?? mounted?.text?.split(':')[0];
    if (path && !files.has(path))
      found.report.refuse({ code: 'foreign-format', format: 'script', ...placeOf(script ?? (mounted as Tree)) });
    return readContainer(container, file, found);
  });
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
