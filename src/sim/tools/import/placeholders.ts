import { type Entry, unquoted } from './properties.ts';

/** `${NAME:-1}` falls back on 1 in a Compose file, and on -1 in Spring and Quarkus. */
const SYNTAX = {
  compose: /\$\$|\$(?<bare>[A-Za-z_]\w*)|\$\{(?<name>\w+)(?:(?<colon>:?)(?:-(?<fallback>[^${}]*)|\?[^${}]*))?\}/g,
  kubernetes: /\$\((?<name>\w+)\)/g,
  application: /\$\{(?<name>[\w.[\]-]+)(?::(?<fallback>[^${}]*))?\}/g,
};
const DEEPEST = 5;
const LONGEST = 10_000;

export type Lookup = (name: string) => Entry | undefined;

/** Fills in the variables that are known or have a default. The others stay, to be refused if the value is needed. */
export function expand(entry: Entry, syntax: keyof typeof SYNTAX, lookUp: Lookup): Entry {
  if (!entry.value.includes('$')) return entry;
  const filled = { ...entry, via: [...(entry.via ?? [])] };
  const fill = (whole: string, ...rest: unknown[]): string => {
    const { bare, name = bare, colon, fallback } = rest.at(-1) as Record<string, string | undefined>;
    const given = name === undefined ? undefined : lookUp(name);
    if (given && given !== entry && !(colon && given.value === '')) {
      filled.via.push(given);
      if (given.isDefaulted) filled.isDefaulted = true;
      return unquoted(given).value.slice(0, LONGEST);
    }
    if (fallback !== undefined) filled.isDefaulted = true;
    return fallback ?? whole;
  };
  for (let depth = 0; depth < DEEPEST && filled.value.length <= LONGEST; depth++) {
    filled.value = filled.value.replace(SYNTAX[syntax], fill);
  }
  return filled;
}

/** A variable that these give two values is in doubt, and so is left as a placeholder with no default. */
export function lookUpIn(entries: readonly Entry[], keyOf: (name: string) => string = (name) => name): Lookup {
  const known = new Map<string, Entry>();
  for (const entry of entries) {
    const earlier = known.get(keyOf(entry.written));
    known.set(keyOf(entry.written), earlier && earlier.value !== entry.value ? unknownValue(entry) : entry);
  }
  return (name) => known.get(keyOf(name));
}

/** A setting whose value is only known where the program runs. */
export function unknownValue(entry: Entry): Entry {
  return { ...entry, value: '{{unknown}}' };
}
