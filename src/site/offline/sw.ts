// The service worker. Pages always come from the network when it answers, so nobody is held on an old version.
// Each build keeps its own store, and takes over only when that is complete.
import { isLanguage, LANGUAGES, type Language } from '../../i18n/language.ts';
import type { Course, OfflineBuild } from './contract.ts';

// TypeScript's library for workers can't share a project with the DOM's, so the little that is used is declared here.
interface WorkerEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
declare const self: {
  registration: { scope: string };
  clients: { claim(): Promise<void>; matchAll(options: object): Promise<{ url: string }[]> };
  skipWaiting(): Promise<void>;
  addEventListener(type: 'install' | 'activate' | 'fetch', listener: (event: WorkerEvent) => void): void;
};
declare const BUILD: OfflineBuild;

const ROOT = self.registration.scope;
/** Two copies of the course may share a host. */
const STORE_PREFIX = `offset-zero:offline:1:${ROOT}:`;
const STORE = STORE_PREFIX + BUILD.id;
/** These exist to reach a room, and a stored copy would hide that it can't be reached. */
const NEEDS_ROOM = /^\w+\/(join|check)\//;
/** A network that takes longer than this is as good as none, if there is a copy. */
const PATIENCE_MS = 4000;
/** Few, so that what the reader asks for meanwhile gets its share of the line. */
const DOWNLOADS_AT_ONCE = 2;

const isHashed = (path: string): boolean => path.startsWith('_astro/');
const languageOf = (path: string): Language | undefined => [path.split('/')[0]].find(isLanguage);

/** One path for a page, however its address is written; null for what is not a file of the site. */
function pathOf(address: string): string | null {
  if (!address.startsWith(ROOT)) return null;
  const file = address.slice(ROOT.length).replace(/(index\.html)?([?#].*)?$/, '');
  const path = /(^|\/|\.\w+)$/.test(file) ? file : `${file}/`;
  const isOurs = path === '' || BUILD.topNames.includes(path.split('/')[0] ?? '');
  return isOurs && !NEEDS_ROOM.test(path) ? path : null;
}

async function storeNames(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(STORE_PREFIX));
}

/** A hashed file is the same in any build's store. A page is right only in this one's. */
function stored(path: string): Promise<Response | undefined> {
  return caches.match(ROOT + path, { ignoreVary: true, ...(!isHashed(path) && { cacheName: STORE }) });
}

/** The first copy stays: it belongs with the scripts that were stored beside it. */
async function keep(path: string, response: Response): Promise<void> {
  const store = await caches.open(STORE);
  if (response.status === 200 && !response.redirected && !(await store.match(ROOT + path, { ignoreVary: true }))) {
    await store.put(ROOT + path, response);
  }
}

async function download(path: string): Promise<Response> {
  const response =
    (await stored(path)) ??
    (await fetch(ROOT + path, { cache: isHashed(path) ? 'default' : 'no-cache', priority: 'low' }));
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  await keep(path, response.clone());
  return response;
}

const downloads = new Map<Language, Promise<void>>();

async function downloadCourse(lang: Language): Promise<void> {
  const course: Course = await (await download(BUILD.coursePath)).json();
  const held = new Set((await (await caches.open(STORE)).keys()).map(({ url }) => url));
  const wanted = course[lang].filter((path) => !held.has(ROOT + path)).values();
  const work = async (): Promise<void> => {
    for (const path of wanted) await download(path);
  };
  await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, work));
}

/** After a failure, the next page that is opened goes on from where this stopped. */
function keepCourse(lang: Language): Promise<void> {
  const work = downloads.get(lang) ?? downloadCourse(lang).finally(() => downloads.delete(lang));
  downloads.set(lang, work);
  return work;
}

async function install(): Promise<void> {
  const open = (await self.clients.matchAll({ includeUncontrolled: true })).flatMap(({ url }) => pathOf(url) ?? []);
  const inUse = LANGUAGES.filter((lang) => open.some((path) => languageOf(path) === lang));
  for (const lang of inUse.length > 0 ? inUse : LANGUAGES) await keepCourse(lang);
  await Promise.allSettled(open.map(download));
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  // The build before this one stays, for a tab that is still open on it and has yet to load a widget.
  const older = (await storeNames()).filter((name) => name !== STORE).slice(0, -1);
  await Promise.all(older.map((name) => caches.delete(name)));
  await self.clients.claim();
}

function notice(path: string): Response {
  const languages = LANGUAGES.filter((lang) => (languageOf(path) ?? lang) === lang);
  const parts = languages.map((lang) => {
    const { title, help, home } = BUILD.notices[lang];
    return `<section lang="${lang}"><h1>${title}</h1><p>${help}</p><p><a href="${ROOT}${lang}/">${home}</a></p></section>`;
  });
  const html = `<!doctype html><html lang="${languages[0]}"><meta name="viewport" content="width=device-width">
    <meta name="color-scheme" content="light dark"><title>Offset Zero</title>
    <main style="max-width:32rem;margin:15vh auto;padding:1rem;font:1rem/1.6 system-ui">${parts.join('')}</main>`;
  return new Response(html, { status: 503, headers: { 'content-type': 'text/html; charset=utf-8' } });
}

async function answer(event: WorkerEvent, path: string): Promise<Response> {
  // Storage that is blocked or damaged must not stand between a reader and a working network.
  const copy = await stored(path).catch(() => undefined);
  if (copy && isHashed(path)) return copy;
  const fresh = fetch(event.request);
  if (copy) {
    const late = new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, copy));
    return Promise.race([fresh.then((response) => (response.status < 500 ? response : copy)), late]).catch(() => copy);
  }
  event.waitUntil(fresh.then((response) => keep(path, response.clone())).catch(() => {}));
  return event.request.mode === 'navigate' ? fresh.catch(() => notice(path)) : fresh;
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(activate()));
self.addEventListener('fetch', (event) => {
  const path = event.request.method === 'GET' ? pathOf(event.request.url) : null;
  if (path === null) return;
  event.respondWith(answer(event, path));
  const lang = event.request.mode === 'navigate' && languageOf(path);
  if (lang) event.waitUntil(keepCourse(lang).catch(() => {}));
});
