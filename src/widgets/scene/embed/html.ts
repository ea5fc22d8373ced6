import { plainText } from '../../../i18n/quiz/template.ts';
import { type Embedded, encodeEmbed } from './link.ts';
import { escapeHtml, SLOTS } from './slots.ts';

/** An embed as text for somebody else's page, or as a file of its own. */

export const THEMES = ['auto', 'light', 'dark'] as const;
export type Theme = (typeof THEMES)[number];

/** Popups are for the link back to the course. The scene itself needs only scripts. */
export const SANDBOX = 'allow-scripts allow-popups allow-popups-to-escape-sandbox';
export const USUAL_HEIGHT_PX = 640;
/** The `type` of the message in which an embed tells its parent the `height` that it needs. */
export const HEIGHT_MESSAGE = 'offset-zero:height';
/** A parent posts this to be told again. */
export const HEIGHT_QUESTION = 'offset-zero:height?';

/**
 * Keeps the frame as high as its scene. It is an attribute, since a wiki that allows no scripts drops one quietly and
 * keeps `height`, where it might print a script element. The first height may have been told before the frame's load.
 */
const FOLLOW_HEIGHT = [
  "window.addEventListener('message',function(e){",
  `if(e.source===this.contentWindow)if(e.data.type==='${HEIGHT_MESSAGE}')`,
  "this.style.height=e.data.height+this.offsetHeight-this.clientHeight+'px'",
  `}.bind(this));this.contentWindow.postMessage('${HEIGHT_QUESTION}','*')`,
].join('');

/** `course` is the address of the course in one language, with its closing slash. */
export function embedAddress(course: string, fragment: string, theme: Theme = 'auto'): string {
  return `${course}embed/${theme === 'auto' ? '' : `?theme=${theme}`}#${fragment}`;
}

/** `heightPx` holds until the scene has loaded, and for good on a page that allows no scripts. */
export function iframeCode(address: string, { scene }: Embedded, heightPx: number): string {
  const attributes = {
    title: plainText(scene.title),
    width: '100%',
    height: String(heightPx),
    style: 'max-width:52rem;box-sizing:border-box;border:1px solid #8886;border-radius:12px',
    sandbox: SANDBOX,
    loading: 'lazy',
    onload: FOLLOW_HEIGHT,
    src: address,
  };
  const written = Object.entries(attributes).map(([name, value]) => `${name}="${escapeHtml(value)}"`);
  return `<iframe ${written.join(' ')}></iframe>`;
}

export function isEmbedPage(html: string): boolean {
  return Object.values(SLOTS).every((slot) => html.includes(slot));
}

export function isSingleFile(html: string): boolean {
  return html.includes('<meta name="scene" content="scene=');
}

/** The embed page with a scene in it. A mail's preview runs no script, and shows the scene's words. */
export function singleFile(page: string, embedded: Embedded, course?: string): string {
  const { title, lead, stops } = embedded.scene;
  const head = [
    `<title>${escapeHtml(plainText(title))}</title>`,
    `<meta name="scene" content="${encodeEmbed(embedded)}">`,
    course ? `<meta name="course" content="${escapeHtml(course)}">` : '',
  ];
  const lines = [title, lead, ...stops.map(({ caption }) => caption)].filter((spans) => spans.length > 0);
  const words = lines.map((spans) => `<p>${escapeHtml(plainText(spans))}</p>`);
  // As functions, since a `$` in a replacement text has a meaning.
  return page.replace(SLOTS.head, () => head.join('')).replace(SLOTS.words, () => words.join(''));
}
