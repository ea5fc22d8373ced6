import { baseName, isVariableName } from './names.ts';
import type { Entry } from './properties.ts';
import type { Section } from './scan.ts';

const partsOf = (path: string): string[] => path.split(/[/\\]/).reverse();

/** The settings files of an import, for a manifest that names one. What a manifest takes is not read again by itself. */
export class GivenFiles {
  readonly #sections: readonly Section[];
  readonly #names: Set<string>;
  readonly #taken = new Set<Entry>();

  constructor(sections: readonly Section[], names: readonly string[]) {
    this.#sections = sections;
    this.#names = new Set(names.map(baseName));
  }

  /** The entries that a manifest has used. */
  get taken(): ReadonlySet<Entry> {
    return this.#taken;
  }

  /** Files that came inside another. */
  add(names: readonly string[]): void {
    for (const name of names) this.#names.add(name);
  }

  has(path: string): boolean {
    return this.#names.has(baseName(path));
  }

  /** The file whose path ends most like this one. Undefined if there is none, or two fit equally. */
  take(path: string): Entry[] | undefined {
    const wanted = partsOf(path);
    const fit = (label: string): number => [...partsOf(label), ''].findIndex((part, index) => part !== wanted[index]);
    const best = this.#sections.reduce((most, { label }) => Math.max(most, fit(label)), 1);
    const sections = this.#sections.filter(({ label }) => fit(label) === best);
    if (new Set(sections.map(({ label }) => label)).size !== 1) return undefined;
    const entries = sections.flatMap((section) => section.entries);
    for (const entry of entries) this.#taken.add(entry);
    return entries;
  }

  /** Marks the variables that were filled into this entry as used. */
  spend(entry: Entry): Entry {
    for (const variable of entry.via ?? []) this.#taken.add(variable);
    return entry;
  }

  variables(isWanted: (fileName: string) => boolean): Entry[] {
    return this.#sections
      .filter(({ label }) => isWanted(baseName(label)))
      .flatMap(({ entries }) => entries.filter(({ written }) => isVariableName(written)));
  }

  rest(): Section[] {
    return this.#sections
      .map(({ label, entries }) => ({ label, entries: entries.filter((entry) => !this.#taken.has(entry)) }))
      .filter(({ entries }) => entries.length > 0);
  }
}
