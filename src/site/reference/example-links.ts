import { basename } from 'node:path';
import type { Language } from '../../i18n/language.ts';
import { settingsMessages } from '../../i18n/settings/index.ts';
import { refuseUnknown } from '../experiments.ts';
import { everyEntry } from '../fidelity/reports.ts';
import { usesByPage } from '../fidelity/usage.ts';
import { chapterNumber } from '../outline.ts';
import { pagePath } from '../page.ts';
import { exampleOf, loadCandidate, valuesGiven } from './setting-examples.ts';
import type { Setting } from './setting-text.ts';

export interface ExampleLink {
  href: string;
  title: string;
  note: string | undefined;
}

/** Leads from a setting to its experiment: in the chapter that embeds it, or else on its fidelity page. */
export async function exampleLinks(lang: Language): Promise<(setting: Setting) => ExampleLink | undefined> {
  const { atDefault, recordedCase } = settingsMessages[lang];
  const entries = new Map(everyEntry().map((entry) => [basename(entry.file, '.yaml'), entry]));
  const chapters = (await usesByPage(lang)).filter(({ page }) => chapterNumber(page) !== undefined);
  const uses = chapters.flatMap((chapter) => [...chapter.uses]);
  const lessons = uses.flatMap(([name]) => entries.get(name) ?? []).map(({ file }) => loadCandidate(file));
  return (setting) => {
    const name = exampleOf(setting, lessons);
    if (name === undefined) return undefined;
    refuseUnknown('experiment', name, [...entries.keys()]);
    const entry = entries.get(name);
    const use = uses.find(([used]) => used === name)?.[1];
    const isSet = entry !== undefined && valuesGiven(loadCandidate(entry.file), setting).size > 0;
    if (!use) return { href: pagePath(lang, `fidelity/${entry?.slug}`), title: name, note: recordedCase };
    return { href: use.href, title: use.title ?? use.page.title, note: isSet ? undefined : atDefault };
  };
}
