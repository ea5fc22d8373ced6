import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DIST } from '../support/serve.ts';

/** These are applications, which screens.spec.ts takes through their states. */
const SCREENS = ['playground/', 'console/', 'projector/', 'join/', 'check/', 'handout/', 'embed/'];

const pages = readdirSync(join(DIST, 'ru'), { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('index.html'))
  .sort()
  .map((file) => ({
    path: file.replaceAll('\\', '/').replace('index.html', ''),
    html: readFileSync(join(DIST, 'ru', file), 'utf8'),
  }))
  .filter(({ path }) => !SCREENS.includes(path));
const isRecording = ({ path }) => /^fidelity\/./.test(path);

/** The component of each widget on a page, for a quiz also what it asks for, and for a scene its view. */
function widgetKinds(html: string) {
  return html
    .split('<astro-island ')
    .slice(1)
    .map((island) =>
      [
        /component-url="(.*?)"/,
        /component-export="(.*?)"/,
        /data-quiz="[^"]*" data-kind="(.*?)"/,
        /data-scene=.*?data-view="(.*?)"/s,
      ].map((part) => part.exec(island)?.[1]),
    )
    .map(String);
}

const seenKinds = new Set<string>();

/** Each page that was written by hand, with the places of its widgets: all, and those that are the first of a kind. */
export const WRITTEN_PAGES = pages
  .filter((page) => !isRecording(page))
  .map(({ path, html }) => {
    const kinds = widgetKinds(html);
    const firstOfKind = kinds.flatMap((kind, place) => (!seenKinds.has(kind) && seenKinds.add(kind) ? [place] : []));
    return { path, widgets: [...kinds.keys()], firstOfKind };
  });

const recordings = pages.filter(isRecording).sort((a, b) => a.html.length - b.html.length);
const seenMarkup = new Set<string>();

/** The pages of recordings share a template. Those that bring a tag or a class of their own stand for the rest. */
export const RECORDING_PAGES = recordings.map(({ path, html }) => {
  const before = seenMarkup.size;
  for (const [markup] of html.matchAll(/<[a-z]+|class="[^"]*"|data-[a-z-]+(="[a-z-]+")?/g)) seenMarkup.add(markup);
  return { path, isSample: seenMarkup.size > before };
});
