import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { LINK_LIMITS, LinkError } from '@offset-zero/sim';
import { readTextFile } from '../disk/text-file.ts';
import { InputError } from '../i18n/english/input-error.ts';
import { isLanguage, type Language } from '../i18n/language.ts';
import { embedAddress, iframeCode, isSingleFile, singleFile, USUAL_HEIGHT_PX } from '../widgets/scene/embed/html.ts';
import { decodeEmbed, type Embedded, encodeEmbed, experimentsOf } from '../widgets/scene/embed/link.ts';
import { PLAYGROUND_LIMITS, passedLimit } from '../widgets/share/playground-limits.ts';
import { stemOf } from '../workshop/plan/library.ts';
import { Remarks } from '../workshop/plan/remarks.ts';
import { slipText } from '../workshop/plan/slips.ts';
import { type Command, EXIT, UsageError } from './command.ts';
import { loadEmbedded } from './embed-input.ts';
import { siteFolder } from './site-folder.ts';

const TEXT = { type: 'string' } as const;

function courseAt(site: string, lang: Language): string {
  if (!/^https?:\/\//i.test(site) || !URL.canParse(site)) {
    throw new UsageError(`--site takes the course's address, such as https://example.org/kafka/, not "${site}".`);
  }
  const { origin, pathname } = new URL(site);
  return `${origin}${pathname.replace(/(\/(ko|ru))?\/*$/, '')}/${lang}/`;
}

/** Read back as the page will read it, so that no file is written that would refuse to play. */
function checkedFragment(file: string, embedded: Embedded): string {
  const limit = experimentsOf(embedded.scene).map(passedLimit).find(Boolean)?.limit;
  if (limit) throw new InputError(`${file}: an embed holds at most ${PLAYGROUND_LIMITS[limit]} ${limit}`);
  try {
    const fragment = encodeEmbed(embedded);
    decodeEmbed(fragment);
    return fragment;
  } catch (error) {
    if (!(error instanceof LinkError)) throw error;
    const limits = `${PLAYGROUND_LIMITS.events} simulated events and ${LINK_LIMITS.characters} characters once packed`;
    throw new InputError(`${file}: too large for an embed, which holds at most ${limits} (see docs/embeds.md)`);
  }
}

function readPage(lang: Language): string {
  const path = join(siteFolder(), lang, 'embed', 'index.html');
  if (!existsSync(path)) throw new InputError(`${path} is missing. Build, install or copy Offset Zero again.`);
  return readFileSync(path, 'utf8');
}

function write(out: string, html: string): void {
  try {
    if (existsSync(out) && !isSingleFile(readFileSync(out, 'utf8'))) {
      throw new InputError(`${out} exists and is not an embed, so it was left alone. Choose another --out.`);
    }
    writeFileSync(out, html);
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(`Cannot write ${out}: ${(error as Error).message}`);
  }
}

export const embedCommand: Command = {
  usage: 'FILE [--lang ko|ru] [--out FILE.html] [--title TEXT] [--view NAME] [--variant NAME] [--site ADDRESS]',
  summary: 'Write a scene or an experiment as one HTML file that plays with no network.',
  async run(args) {
    const { values, positionals } = parseArgs({
      args,
      allowPositionals: true,
      options: { lang: TEXT, out: TEXT, title: TEXT, view: TEXT, variant: TEXT, site: TEXT },
    });
    const [file, ...extra] = positionals;
    if (file === undefined || extra.length > 0) throw new UsageError('Name exactly one scene or experiment file.');
    const { lang: asked, out = `${stemOf(file)}.html`, site } = values;
    if (asked !== undefined && !isLanguage(asked)) throw new UsageError(`--lang is ko or ru, not "${asked}".`);
    const { lang, ...embedded } = loadEmbedded(file, { ...values, lang: asked });
    const course = site === undefined ? undefined : courseAt(site, lang);
    const fragment = checkedFragment(file, embedded);
    const html = singleFile(readPage(lang), embedded, course);
    write(out, html);
    console.error(`Wrote ${out} (${Math.round(Buffer.byteLength(html) / 1000)} KB).`);
    const remarks = new Remarks();
    remarks.onRead({ name: file, text: readTextFile(file) });
    remarks.ofScene(file, embedded.scene);
    for (const line of [...remarks.slips().map(slipText), ...remarks.notes]) console.error(line);
    if (course) console.log(iframeCode(embedAddress(course, fragment), embedded, USUAL_HEIGHT_PX));
    return EXIT.ok;
  },
};
