import type { Evidence } from '../evidence.ts';
import type { GivenFiles } from '../given-files.ts';
import { isVariableName } from '../names.ts';
import { expand, unknownValue } from '../placeholders.ts';
import { type Entry, entryOf } from '../properties.ts';
import { placeOf } from '../report.ts';
import { type Pieces, type Section, scanSource } from '../scan.ts';
import { at, fieldsOf, itemsOf, linesOf, partsOf, type Tree, textAt } from '../tree.ts';
import { type Container, isBroker, missSource, readContainer } from './container.ts';
import { isStrimzi, readStrimzi } from './strimzi.ts';
import { wordsOf } from './topic-commands.ts';

const SERVER_FILE = /^(server|broker|controller|kafka|kraft)[\w.-]*\.properties$/;
const SETTINGS_FILE =
  /^(?!.*(log4j|logback|jmx|jaas|metrics|prometheus|zookeeper)).*\.(properties|conf|env|ya?ml|json|sh)$/;
const MAY_BE_KAFKAS = /kafka|acks|replica|messaging|stream|\.id\b|bootstrap/i;
const OF_OTHER_TOOLS = /^(Kafka(Cluster|Topic)?|Topic|HelmRelease|HelmChart)$/;
/** What a Kustomization may have and still leave its resources' settings as they are. */
const OF_PLAIN_KUSTOMIZATION = /^(apiVersion|kind|metadata|resources|namespace|labels|common(Labels|Annotations))$/;

/** A manifest, or only the containers or the `env` list out of one. */
export function isKubernetes(tree: Tree): boolean {
  const isVariable = (item: Tree): boolean => isVariableName(textAt(item, 'name') ?? '');
  const hasContainers = (part: Tree): boolean =>
    at(part, 'containers')?.items !== undefined || (at(part, 'env')?.items?.some(isVariable) ?? false);
  return (
    textAt(tree, 'kind') !== undefined || (tree.items?.some(isVariable) ?? false) || partsOf(tree).some(hasContainers)
  );
}

interface ConfigMap {
  name: string;
  data: [string, Tree][];
  /** Whether a container takes variables from it. */
  isUsed: boolean;
  /** Its files that a broker starts with. */
  mounted: Set<Tree>;
}

type MapFinder = (reference: Tree | undefined) => ConfigMap | undefined;

const kindOf = (resource: Tree): string => textAt(resource, 'kind') ?? '';
const nameOf = (resource: Tree): string => textAt(resource, 'metadata', 'name') ?? 'app';

/** Returns what is left for the other readers: the applications' variables, and the files in ConfigMaps. */
export function readKubernetes(trees: readonly Tree[], files: GivenFiles, found: Evidence): Pieces {
  const resources = trees.flatMap((tree) => (/List$/.test(kindOf(tree)) ? itemsOf(at(tree, 'items')) : [tree]));
  const maps = resources
    .filter((resource) => kindOf(resource) === 'ConfigMap')
    .map(
      (map): ConfigMap => ({ name: nameOf(map), data: fieldsOf(at(map, 'data')), isUsed: false, mounted: new Set() }),
    );
  const mapOf: MapFinder = (reference) => maps.findLast(({ name }) => name === textAt(reference, 'name'));
  // A script in a ConfigMap is read with the ConfigMap.
  files.add(maps.flatMap(({ data }) => data.map(([key]) => key)));
  for (const resource of resources) found.recognise(resource);
  readStrimzi(resources.filter(isStrimzi), found);

  const sections = resources.flatMap((resource) => {
    const kind = kindOf(resource);
    if (isStrimzi(resource)) return [];
    if (kind === 'Kustomization') return checkKustomization(resource, files, found) ?? [];
    if (!OF_OTHER_TOOLS.test(kind))
      return containersOf(resource).flatMap((spec) => readSpec(spec, resource, mapOf, files, found));
    const format = kind.startsWith('Helm') ? 'helm' : 'operator';
    return found.report.refuse({ code: 'foreign-format', format, ...placeOf(resource) }) ?? [];
  });
  const inner = maps.flatMap((map) => piecesOf(map, found));
  return {
    sections: [...sections, ...inner.flatMap((own) => own.sections)],
    documents: inner.flatMap((own) => own.documents),
  };
}

/** One that only lists files which were given adds nothing. Any other has to be built first. */
function checkKustomization(resource: Tree, files: GivenFiles, found: Evidence): undefined {
  const unread =
    fieldsOf(resource).find(([key]) => !OF_PLAIN_KUSTOMIZATION.test(key))?.[1] ??
    itemsOf(at(resource, 'resources')).find(({ text = '' }) => !files.has(text));
  return unread && found.report.refuse({ code: 'foreign-format', format: 'kustomize', ...placeOf(unread) });
}

function containersOf(resource: Tree): Tree[] {
  const parts = partsOf(resource);
  const listed = parts.flatMap((part) => [...itemsOf(at(part, 'initContainers')), ...itemsOf(at(part, 'containers'))]);
  if (listed.length > 0 || kindOf(resource)) return listed;
  const loose = parts.filter((part) => at(part, 'env')?.items);
  return loose.length > 0 ? loose : [{ ...resource, fields: new Map([['env', resource]]) }];
}

function readSpec(spec: Tree, resource: Tree, mapOf: MapFinder, files: GivenFiles, found: Evidence): Section[] {
  const isCounted = !['', 'DaemonSet'].includes(kindOf(resource));
  const container: Container = {
    name: nameOf(resource),
    place: placeOf(spec),
    image: textAt(spec, 'image'),
    count: Number(textAt(resource, 'spec', 'replicas') ?? (isCounted ? 1 : Number.NaN)),
    variables: variablesOf(spec, mapOf),
    words: wordsOf([at(spec, 'command'), at(spec, 'args')].flatMap(itemsOf).flatMap(linesOf)),
  };
  for (const source of itemsOf(at(spec, 'envFrom'))) {
    const reference = at(source, 'configMapRef');
    // Nobody should have to hand over a Secret.
    const isRequired = reference !== undefined && textAt(reference, 'optional') !== 'true';
    const usesKafka = /kafka/i.test(textAt(reference, 'name') ?? '');
    if (!mapOf(reference)) missSource(container, { place: source, isRequired, usesKafka }, found.report);
  }
  const volumes = isBroker(container) ? partsOf(resource).flatMap((part) => itemsOf(at(part, 'volumes'))) : [];
  const references = volumes.flatMap((volume) => at(volume, 'configMap') ?? []);
  const file = references.flatMap((reference) => mountedSettings(reference, mapOf(reference), found));
  return readContainer(container, file, files, found);
}

/** What a ConfigMap that a broker mounts adds to its settings. */
function mountedSettings(reference: Tree, map: ConfigMap | undefined, found: Evidence): Entry[] {
  if (!map && !/jmx|metrics|log|jaas|cert|tls/.test(textAt(reference, 'name') ?? '')) {
    found.report.refuse({ code: 'missing-file', ...placeOf(reference) });
  }
  const [first, second] = map?.data.filter(([key]) => SERVER_FILE.test(key)) ?? [];
  // With several, a script picks one for each pod, and each is read as a broker's file by itself.
  if (!first || second) return [];
  map?.mounted.add(first[1]);
  return scanSource(first[0], linesOf(first[1]), found).sections.flatMap(({ entries }) => entries);
}

/** What no container has taken from a ConfigMap. */
function piecesOf({ name, data, isUsed, mounted }: ConfigMap, found: Evidence): Pieces[] {
  const variables = isUsed ? [] : entriesOf(data.filter(([key]) => !SETTINGS_FILE.test(key)));
  const files = data
    .filter(([key, file]) => SETTINGS_FILE.test(key) && !mounted.has(file) && MAY_BE_KAFKAS.test(file.text ?? ''))
    .map(([key, file]) => scanSource(`${name}/${key}`, linesOf(file), found));
  return [...files, { sections: [{ label: name, entries: variables }], documents: [] }];
}

function entriesOf(data: ConfigMap['data'], prefix: string = ''): Entry[] {
  return data.map(([name, field]) => entryOf(prefix + name, field.text ?? '', field));
}

function variablesOf(container: Tree, mapOf: MapFinder): Entry[] {
  const variables = itemsOf(at(container, 'envFrom')).flatMap((source) => {
    const map = mapOf(at(source, 'configMapRef'));
    if (map) map.isUsed = true;
    return entriesOf(map?.data.filter(([key]) => !SETTINGS_FILE.test(key)) ?? [], textAt(source, 'prefix'));
  });
  for (const item of itemsOf(at(container, 'env'))) {
    const entry = entryOf(textAt(item, 'name') ?? '', textAt(item, 'value') ?? '', at(item, 'name') ?? item);
    const reference = at(item, 'valueFrom', 'configMapKeyRef');
    const map = mapOf(reference);
    const given = entriesOf(map?.data ?? []).find(({ written }) => written === textAt(reference, 'key'));
    if (map) map.isUsed = true;
    if (given) variables.push({ ...entry, value: given.value, via: [given] });
    else if (at(item, 'valueFrom')) variables.push(unknownValue(entry));
    else variables.push(expand(entry, 'kubernetes', (name) => variables.findLast(({ written }) => written === name)));
  }
  return variables;
}
