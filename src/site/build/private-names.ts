import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { transform } from 'esbuild';
import type { Plugin } from 'vite';
import { filesUnder } from '../checks/files.ts';

const SOURCE = fileURLToPath(new URL('../..', import.meta.url));
/** The files that make and read the engine's world, less those that describe what it hands out. */
const INSIDE =
  /(^|\/)sim\/((broker|consumer|controller|core|log|producer|results|script)\/(?!facts|.*-types)|timeline|run)[\w-]*\.ts$/;
/** Its batches are handed out as they are. */
const LOG_STATE = 'sim/log/state.ts';
/** The files that declare the rest of the world. */
const DECLARING = /^sim\/(broker|consumer|controller|core|producer|script)\//;

const INTERFACE = /^(?:export )?interface [^{]*\{$[\s\S]*?^\}/gm;
const FIELD = /(?<=^ +(?:readonly )?)\w{3,}(?=\??:)/gm;
const COMMENT = /^ *(?:\/\/|\/?\*).*/gm;
const STRING = /'[^'\n]*'/g;
const WORD = /[\w$]+/g;
const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
const BUILT_INS = [Object, Array, Map, Set, String, Number, Math, Function, Error, Uint8Array, DataView, TextEncoder];

const matches = (texts: readonly string[], pattern: RegExp): string[] =>
  texts.flatMap((text) => text.match(pattern) ?? []);

/**
 * A short name for each field of the engine's state that is private to it: one that no other source file mentions, no
 * string spells and no built-in has. A test holds that none of them is in anything that a run hands out.
 */
export function privateNames(): Record<string, string> {
  const files = filesUnder(SOURCE).filter((path) => /\.(tsx?|astro)$/.test(path) && !path.includes('node_modules'));
  const read = (isWanted: (path: string) => boolean): string[] =>
    files.filter(isWanted).map((path) => readFileSync(join(SOURCE, path), 'utf8').replace(COMMENT, ''));
  const inside = read((path) => INSIDE.test(path));
  const known = new Set([
    ...matches([...read((path) => path === LOG_STATE || !INSIDE.test(path)), ...matches(inside, STRING)], WORD),
    ...BUILT_INS.flatMap((type) => Object.getOwnPropertyNames('prototype' in type ? type.prototype : type)),
  ]);
  const fields = new Set(
    matches(
      matches(
        read((path) => DECLARING.test(path)),
        INTERFACE,
      ),
      FIELD,
    ),
  );
  const taken = new Set(matches(inside, WORD));
  const free = ['', ...LETTERS]
    .flatMap((first) => LETTERS.map((last) => first + last))
    .filter((name) => !taken.has(name));
  return Object.fromEntries(
    [...fields].filter((name) => !known.has(name)).map((name, index) => [name, free[index] ?? name]),
  );
}

export function shortPrivateNames(): Plugin {
  let mangleCache: Record<string, string> | undefined;
  return {
    name: 'offset-zero:private-names',
    apply: (config, { command }) => command === 'build' && !config.build?.ssr,
    async transform(code, id) {
      if (!INSIDE.test(id)) return;
      mangleCache ??= privateNames();
      const mangleProps = new RegExp(`^(${Object.keys(mangleCache).join('|')})$`);
      return (await transform(code, { mangleProps, mangleCache })).code;
    },
  };
}
