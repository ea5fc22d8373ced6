import { bearingOf, bearingSettings } from './bearing.ts';
import type { Entry } from './properties.ts';
import type { ImportNote, ImportProblem, Place, UnmodelledSetting, UsedSetting } from './types.ts';

/** A broken file can fail on each of its lines, and nobody reads past the first few. */
const MOST_PROBLEMS = 20;
const MOST_NOTES_OF_A_KIND = 10;
const MOST_NAMES_CHECKED = 2000;

/** Collects what an import has to say about its sources. */
export class Report {
  readonly notes: ImportNote[] = [];
  readonly problems: ImportProblem[] = [];
  readonly #used = new Map<string, UsedSetting>();
  readonly #unmodelled = new Map<string, UnmodelledSetting>();
  readonly #checked = new Set<string>();
  readonly #notesSeen = new Map<string, Set<string>>();

  readonly #suspects = new Map<string, ImportProblem>();
  readonly #accounted = new Set<string>();

  get used(): UsedSetting[] {
    return [...this.#used.values()];
  }

  get unmodelled(): UnmodelledSetting[] {
    return [...this.#unmodelled.values()];
  }

  use(setting: Omit<UsedSetting, 'count'>): void {
    const key = `${setting.level} ${setting.written} ${setting.value}`;
    const known = this.#used.get(key);
    if (known) known.count++;
    else this.#used.set(key, { ...setting, count: 1 });
  }

  leaveOut(name: string, { file, line }: Place): void {
    if (!this.#unmodelled.has(name)) this.#unmodelled.set(name, { name, file, line });
  }

  /** These were left out, and have found a use after all. */
  takeIn(entries: readonly Entry[]): void {
    for (const { written } of entries) this.#unmodelled.delete(written);
  }

  /** Remembers what in this text bears on the verdict, for `refuseUnread`. */
  suspect(text: string, { file, line }: Place): void {
    for (const setting of bearingSettings(text)) {
      this.#suspects.set(`${setting} ${line} ${file}`, { code: 'unread-setting', setting, file, line });
    }
  }

  /** A reader has used this entry, or knows that it has no effect. */
  account({ name, written, file, line, via = [] }: Entry): void {
    for (const own of new Set([name, written])) {
      const setting = bearingOf(own);
      if (setting) this.#accounted.add(`${setting} ${line} ${file}`);
    }
    for (const variable of via) this.account(variable);
  }

  /** Whatever a reader gets wrong or doesn't know ends here, and not in an assumption. */
  refuseUnread(): void {
    const refused = new Set(this.problems.map(({ file }) => file));
    for (const [key, problem] of this.#suspects) {
      if (!this.#accounted.has(key) && !refused.has(problem.file)) this.refuse(problem);
    }
  }

  /** True once for each name. Checking a spelling is slow, and no real file has so many names. */
  isWorthChecking(name: string): boolean {
    const isNew = !this.#checked.has(name) && this.#checked.size < MOST_NAMES_CHECKED;
    if (isNew) this.#checked.add(name);
    return isNew;
  }

  /** The same remark about another place, as in each broker's copy of one file, is made once. */
  note(note: ImportNote): void {
    const seen = this.#notesSeen.get(note.code) ?? new Set();
    const key = JSON.stringify({ ...note, file: undefined, line: undefined });
    if (seen.has(key) || seen.size >= MOST_NOTES_OF_A_KIND) return;
    this.#notesSeen.set(note.code, seen.add(key));
    this.notes.push(note);
  }

  refuse(problem: ImportProblem): undefined {
    const isNew = (): boolean => this.problems.every((other) => JSON.stringify(other) !== JSON.stringify(problem));
    if (this.problems.length < MOST_PROBLEMS && isNew()) this.problems.push(problem);
    return undefined;
  }
}

/** Only the place, so that spreading it can't carry a setting's value along. */
export function placeOf({ file, line }: Place): Place {
  return { file, line };
}
