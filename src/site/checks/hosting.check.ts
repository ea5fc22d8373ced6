import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import type { Element } from 'hast';
import { LANGUAGES } from '../../i18n/language.ts';
import type { Finding } from '../source/finding.ts';
import { type BuiltSite, elementsOf } from './built-site.ts';

const OTHER_HOST = /^\s*(https?:|wss?:)?\/\//i;
const FETCHED = ['src', 'srcSet', 'poster', 'data', 'action', 'component-url', 'renderer-url'];
const MAY_FETCH = [...FETCHED, 'href', 'style'];
/** A browser does not fetch what these links name. */
const NAMING_ONLY = ['alternate', 'canonical', 'sitemap'];
const CSS_ADDRESS = /(?:url\(\s*["']?|@import\s*["'])([^"')]+)/g;

function styleAddresses(css: string): string[] {
  return [...css.matchAll(CSS_ADDRESS)].flatMap(([, address = '']) => (/^(data:|#|%23)/.test(address) ? [] : address));
}

function fetchedBy({ tagName, properties, children: [text] }: Element): string[] {
  if (tagName !== 'style' && !MAY_FETCH.some((name) => name in properties)) return [];
  const isFetchedLink = tagName === 'link' && !NAMING_ONLY.includes(String(properties.rel));
  const css = tagName === 'style' && text?.type === 'text' ? text.value : String(properties.style ?? '');
  const values = [...FETCHED, ...(isFetchedLink ? ['href'] : [])].flatMap((name) => properties[name] ?? []);
  return [...values.map(String), ...styleAddresses(css)];
}

function foreign(addresses: readonly string[]): string[] {
  return addresses
    .filter((address) => OTHER_HOST.test(address))
    .map((address) => `It loads ${address} from another host.`);
}

function styleFaults(site: BuiltSite, path: string): string[] {
  const addresses = styleAddresses(readFileSync(join(site.directory, path), 'utf8'));
  const missing = addresses.filter((address) => {
    const target = posix.resolve(site.base, posix.dirname(path), address.replace(/[?#].*/, ''));
    return !OTHER_HOST.test(address) && !site.files.has(posix.relative(site.base, target));
  });
  return [...foreign(addresses), ...missing.map((address) => `It loads ${address}, which the site does not have.`)];
}

/** A page is for search engines unless it says `noindex`. Then it names its counterparts and is in the sitemap. */
function indexingFaults(site: BuiltSite, path: string, elements: readonly Element[], sitemap: string): string[] {
  if (elements.some(({ properties }) => properties.name === 'robots' && /noindex/.test(`${properties.content}`)))
    return [];
  const folder = path.replace(/index\.html$/, '');
  const slug = folder.split('/').slice(1).join('/');
  const unnamed = LANGUAGES.filter((lang) => {
    const link = elements.find(({ tagName, properties }) => tagName === 'link' && properties.hrefLang === lang);
    const href = String(link?.properties.href).replace(/^https?:\/\/[^/]+/, '');
    return href !== `${site.base}${lang}/${slug}` || !site.files.has(`${lang}/${slug}index.html`);
  });
  return [
    ...unnamed.map((lang) => `It has no hreflang link to its "${lang}" page, and does not say noindex.`),
    ...(sitemap.includes(`${site.base}${folder}</loc>`) ? [] : ['It is not in sitemap.xml.']),
  ];
}

function notFoundFaults({ documents }: BuiltSite): Finding[] {
  const page = documents.get('404.html');
  const languages = page ? elementsOf(page).map(({ properties }) => properties.lang) : [];
  const lacking = LANGUAGES.filter((lang) => !languages.includes(lang));
  return lacking.map((lang) => ({ file: '404.html', message: `It has no part in "${lang}".` }));
}

/** What any static host and any search engine need, and that nothing is asked of another host. */
export function checkSite(site: BuiltSite): Finding[] {
  const sitemap = site.files.has('sitemap.xml') ? readFileSync(join(site.directory, 'sitemap.xml'), 'utf8') : '';
  const faultsOf = (path: string): string[] => {
    const document = site.documents.get(path);
    if (!document) return path.endsWith('.css') ? styleFaults(site, path) : [];
    const elements = elementsOf(document);
    return [...foreign(elements.flatMap(fetchedBy)), ...indexingFaults(site, path, elements, sitemap)];
  };
  return [
    ...[...site.files].flatMap((file) => faultsOf(file).map((message) => ({ file, message }))),
    ...notFoundFaults(site),
  ];
}
