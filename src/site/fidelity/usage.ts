import { getCollection } from 'astro:content';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { YamlFile } from '@offset-zero/sim';
import { visit } from 'unist-util-visit';
import type { Language } from '../../i18n/language.ts';
import { ROOT } from '../../kafka/trials.ts';
import type { ListedPage } from '../outline.ts';
import { pagePath } from '../page.ts';
import { isEmbed } from '../source/remark-embeds.ts';
import { parsePage } from '../source/source-page.ts';

/** A place in a page that names an experiment. */
interface Mention {
  name: string;
  anchor: string | undefined;
  /** Of the widget or the quiz. */
  title: string | undefined;
}

export interface Use {
  page: ListedPage;
  href: string;
  title: string | undefined;
}

export interface PageUses {
  page: ListedPage;
  /** By the experiment's name, in the order of the page. */
  uses: Map<string, Use>;
}

const textOf = (path: string): string => (existsSync(join(ROOT, path)) ? readFileSync(join(ROOT, path), 'utf8') : '');
const quotedNames = (code: string): string[] =>
  [...code.matchAll(/['"]([\w-]+)['"]/g)].flatMap(([, name]) => name ?? []);

/** By the file's text. Both languages ask each scene for two fields. */
const parsedYaml = new Map<string, unknown>();

function fieldOf(path: string, ...fields: string[]): string | undefined {
  const text = textOf(path);
  if (!parsedYaml.has(text)) parsedYaml.set(text, new YamlFile({ name: path, text }).data);
  const value = fields.reduce<unknown>((data, field) => Object(data)[field], parsedYaml.get(text));
  return typeof value === 'string' ? value : undefined;
}

/** Any name that a tag, its scene, its quiz or its embed's own code holds. The caller knows which of them are experiments. */
function mentionsIn(lang: Language, body: string): Mention[] {
  const mentions: Mention[] = [];
  let anchor: string | undefined;
  visit(parsePage(lang, '', body).tree, (node) => {
    const source = (): string => body.slice(node.position?.start.offset, node.position?.end.offset);
    if (node.type === 'heading') anchor = /\[#([\w-]+)\]\s*$/.exec(source())?.[1] ?? anchor;
    if (!isEmbed(node)) return;
    const attribute = (name: string): string | undefined =>
      node.attributes.flatMap((each) =>
        'name' in each && each.name === name && typeof each.value === 'string' ? each.value : [],
      )[0];
    if (node.name === 'Quiz') {
      const name = fieldOf(`content/quizzes/${attribute('name')}.yaml`, 'experiment');
      const title = fieldOf(`content/${lang}/quizzes/${attribute('name')}.yaml`, 'title');
      if (name) mentions.push({ name, anchor, title });
    } else if (node.name === 'Scene') {
      const scene = `content/scenes/${attribute('name')}.yaml`;
      const name = fieldOf(scene, 'experiment');
      if (name) mentions.push({ name, anchor, title: fieldOf(scene, lang, 'title') });
    } else if (node.children.length === 0) {
      const code = source() + textOf(`src/site/embeds/${node.name}.astro`);
      mentions.push(...quotedNames(code).map((name) => ({ name, anchor, title: attribute('title') })));
    }
  });
  return mentions;
}

const parsed = new Map<string, { body: string; mentions: Mention[] }>();

/** Every page of a language, in reading order, with what it embeds. */
export async function usesByPage(lang: Language): Promise<PageUses[]> {
  const entries = await getCollection('docs', ({ id, data }) => id.split('/')[0] === lang && !data.draft);
  const pages = entries.map(({ id, data, body = '' }): PageUses => {
    const known = parsed.get(id);
    const mentions = known?.body === body ? known.mentions : mentionsIn(lang, body);
    parsed.set(id, { body, mentions });
    const page = { ...data, slug: id.slice(lang.length + 1) };
    const uses = new Map<string, Use>();
    for (const { name, anchor, title } of mentions) {
      // A titled widget is a better place to return to than a value quoted before it.
      if (uses.has(name) && (uses.get(name)?.title || !title)) continue;
      uses.set(name, { page, title, href: pagePath(lang, page.slug) + (anchor ? `#${anchor}` : '') });
    }
    return { page, uses };
  });
  const rank = ({ page }: PageUses): number => (page.part && page.part !== 'reference' ? (page.order ?? 0) : 1e6);
  return pages.sort((a, b) => rank(a) - rank(b) || a.page.slug.localeCompare(b.page.slug, 'en'));
}
