/** An application's configuration: its files, profiles and placeholders. Each framework's reader takes its own part. */

import type { Evidence } from '../evidence.ts';
import { baseName, dotted, isSingleFile, stemOf } from '../names.ts';
import { expand, type Lookup } from '../placeholders.ts';
import { type Entry, lastOf, under } from '../properties.ts';
import { placeOf } from '../report.ts';
import type { Section } from '../scan.ts';
import { readCloudStream } from './cloud-stream.ts';
import { readOwnTopics, readPrefixed } from './prefixed.ts';
import { isQuarkus, readQuarkus } from './quarkus.ts';
import { readSpringBoot } from './spring.ts';

interface Application {
  name: string;
  label: string;
  /** In the order in which they override each other. A layer with no profile always applies. */
  layers: { profile?: string; entries: Entry[] }[];
}

/** Profiles that are not what runs in production, unless the file says that they are active. */
const FOR_DEVELOPMENT = /^(dev(elop(ment)?)?|local|tests?|it|ci)$/;
const ON_PROFILE = /^spring\.(config\.activate\.on\.?profile|profiles)(\.\d+)?$/;
const PROFILE_FILE = /^(?:application-|appsettings\.)([\w-]+)\.(?:properties|ya?ml|json)/;
const isAppSettings = (label: string): boolean => /^appsettings\./i.test(baseName(label));
const folderOf = (label: string): string => label.slice(0, -baseName(label).length);
const keyOf = (written: string): string => dotted(written.replaceAll('"', '')).replace(/^\.|\.$/g, '');
const squashed = (name: string): string => dotted(name).replaceAll('.', '');

export function isFrameworkName(written: string): boolean {
  return /^(%[\w,-]+\.|(spring|quarkus|mp[._]messaging)[._])/i.test(written);
}

/** `outside` finds the variables that other files give. */
export function readApplications(sections: readonly Section[], outside: Lookup, found: Evidence): void {
  for (const application of applicationsOf(sections)) {
    const { name, layers } = application;
    const entriesOf = (profiles: readonly string[]): Entry[] =>
      filled(
        [undefined, ...profiles].flatMap((wanted) =>
          layers.filter(({ profile }) => profile === wanted).flatMap(({ entries }) => entries),
        ),
        outside,
      );
    const base = entriesOf([]);
    const all = layers.flatMap(({ entries }) => entries);
    const stated = base.filter((entry) => /^(spring\.profiles\.active|quarkus\.profile)(\.\d+)?$/.test(entry.name));
    const byDefault = isQuarkus(all) ? ['prod'] : isAppSettings(application.label) ? ['production'] : [];
    const active = stated.length > 0 ? stated.flatMap(({ value }) => value.split(/\s*,\s*/)) : byDefault;
    const others = new Set(layers.flatMap(({ profile }) => (profile && !active.includes(profile) ? [profile] : [])));
    const before = found.producers.length + found.topics.length;
    readProfile(name, entriesOf(active), isQuarkus(all), found);
    // The file starts a developer's profile and has none for production, which then runs on the shared settings.
    const isShared = active.length > 0 && [...active, ...others].every((profile) => FOR_DEVELOPMENT.test(profile));
    if (isShared) readProfile(`${name}-default`, base, isQuarkus(all), found);
    // A deployment may choose any profile, so each is a producer of its own.
    for (const profile of others) {
      const own = layers.filter((layer) => layer.profile === profile).flatMap(({ entries }) => entries);
      const hasOther = base.length > 0 && active.length > 0;
      if (!hasOther || !FOR_DEVELOPMENT.test(profile)) {
        readProfile(`${name}-${profile}`, entriesOf([profile]), isQuarkus(all), found);
        continue;
      }
      for (const entry of own) found.report.account(entry);
      const first = own.find((entry) => /kafka|stream|messaging/.test(entry.name));
      if (first) found.report.note({ code: 'profile-left-out', profile, ...placeOf(first) });
    }
    if (found.producers.length + found.topics.length === before) continue;
    for (const { entries } of layers) if (entries[0]) found.recognise(entries[0]);
    const imported = all.find((entry) => /^spring\.config\.import/.test(entry.name));
    if (imported) found.report.note({ code: 'file-not-given', ...placeOf(imported) });
  }
}

function readProfile(name: string, entries: Entry[], isOfQuarkus: boolean, found: Evidence): void {
  const [first] = entries;
  if (!first) return;
  for (const variable of entries.flatMap(({ via }) => via ?? [])) found.recognise(variable);
  const file = { name, place: placeOf(first), entries };
  readSpringBoot(file, readCloudStream(file, found), found);
  if (isOfQuarkus) readQuarkus(file, found);
  // What fills in a framework's setting, or is Quarkus's own, is not another producer.
  const used = new Set(
    entries.flatMap(({ written, via }) => (isFrameworkName(written) ? (via ?? []) : [])).map(({ written }) => written),
  );
  const isTaken = (entry: Entry): boolean =>
    used.has(entry.written) || (isOfQuarkus && /^kafka\.(?!producer|streams|topics?\.)/.test(entry.name));
  readOwnTopics(file, found);
  readPrefixed({ ...file, entries: entries.filter((entry) => !isTaken(entry)) }, found);
}

function filled(entries: readonly Entry[], outside: Lookup): Entry[] {
  const own = new Map(entries.map((entry) => [squashed(entry.name), entry]));
  // The environment outranks the file.
  return entries.map((entry) => expand(entry, 'application', (name) => outside(name) ?? own.get(squashed(name))));
}

function applicationsOf(sections: readonly Section[]): Application[] {
  const applications: Application[] = [];
  const overlays: Application[] = [];
  for (const { label, service, entries: typed } of sections) {
    const entries = typed.map((entry) => ({ ...entry, name: keyOf(entry.written) }));
    const [, ofFile] = PROFILE_FILE.exec(isAppSettings(label) ? baseName(label).toLowerCase() : baseName(label)) ?? [];
    const ofDocument = entries
      .filter(({ name }) => ON_PROFILE.test(name))
      .flatMap(({ value }) => value.split(/\s*[,|]\s*/));
    const profiles = ofDocument.length > 0 ? ofDocument : [ofFile];
    const layers = profiles.flatMap((profile) => layersOf(entries, profile));
    const last = (ofFile ? overlays : applications).at(-1);
    if (last?.label === label && !service && (ofDocument.length > 0 || isSingleFile(label)))
      last.layers.push(...layers);
    else
      (ofFile ? overlays : applications).push({
        name: ofFile ? 'application' : (service ?? stemOf(label)),
        label,
        layers,
      });
  }
  const bases = applications.filter(({ label }) => /^application\./.test(baseName(label)) || isAppSettings(label));
  for (const overlay of overlays) {
    const own = bases.filter(({ label }) => folderOf(label) === folderOf(overlay.label));
    for (const base of own) base.layers.push(...overlay.layers);
    if (own.length === 0) applications.push(overlay);
  }
  for (const application of applications) {
    const name = lastOf(under(application.layers[0]?.entries ?? [], /^(spring|quarkus)\.application\./), 'name')?.value;
    if (name && /^[a-z][\w-]{0,39}$/i.test(name)) application.name = name;
  }
  return applications;
}

/** Quarkus names a profile on each line, as `%prod.` before the setting. */
function layersOf(entries: readonly Entry[], profile: string | undefined): Application['layers'] {
  const layers = new Map<string | undefined, Entry[]>([[profile, []]]);
  for (const entry of entries) {
    const [, names, rest] = /^%([\w,-]+)\.(.+)/.exec(entry.written) ?? [];
    for (const own of names?.split(',') ?? [profile]) {
      if (!layers.has(own)) layers.set(own, []);
      layers.get(own)?.push(rest ? { ...entry, name: keyOf(rest) } : entry);
    }
  }
  return [...layers].map(([own, layer]) => ({ ...(own === undefined ? {} : { profile: own }), entries: layer }));
}
