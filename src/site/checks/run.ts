import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import type { Finding } from '../source/finding.ts';
import { readPages } from '../source/source-page.ts';
import type { BuiltSite } from './built-site.ts';
import type { Check } from './check.ts';

async function loadChecks(): Promise<Check[]> {
  const names = readdirSync(new URL('.', import.meta.url)).filter((name) => name.endsWith('.check.ts'));
  return Promise.all(
    names.sort().map(async (name) => {
      const check: Check = await import(/* @vite-ignore */ new URL(name, import.meta.url).href);
      if (!check.checkSources && !check.checkSite)
        throw new Error(`${name} exports neither checkSources nor checkSite.`);
      return check;
    }),
  );
}

/** Runs every check on the built site if one is given, and otherwise on the sources. */
export async function runChecks(root: string, site?: BuiltSite, only = ''): Promise<Finding[]> {
  const { pages, unreadable } = readPages(root);
  const isWanted = ({ file }: Finding): boolean => basename(file).startsWith(only);
  // Without those pages, the other checks would report links and counterparts that are in fact there.
  if (unreadable.some(isWanted)) return unreadable.filter(isWanted);
  const sources = { root, pages, only };
  const findings: Finding[] = [];
  for (const check of await loadChecks()) {
    findings.push(...((await (site ? check.checkSite?.(site, sources) : check.checkSources?.(sources))) ?? []));
  }
  return findings.filter(isWanted).sort((a, b) => a.file.localeCompare(b.file, 'en') || (a.line ?? 0) - (b.line ?? 0));
}
