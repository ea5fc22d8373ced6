import { Hono } from 'hono';
import { accepts } from 'hono/accepts';
import { LANGUAGES } from '../../i18n/language.ts';
import { readCode } from '../protocol/addresses.ts';
import { REFUSALS, RoomError } from '../protocol/errors.ts';
import { checkRoutes } from './check-routes.ts';
import { instructorRoutes } from './instructor-routes.ts';
import { participantRoutes } from './participant-routes.ts';
import type { Call, Env, Services } from './services.ts';
import { staticSite } from './static-site.ts';

function toPage(call: Call, page: string): Response {
  const language = accepts(call, {
    header: 'Accept-Language',
    supports: [...LANGUAGES],
    default: LANGUAGES[0],
    match: (accepted, { supports, default: fallback }) =>
      [...accepted]
        .sort((a, b) => b.q - a.q)
        .map(({ type }) => type.toLowerCase().replace(/-.*/, ''))
        .find((type) => supports.includes(type)) ?? fallback,
  });
  return call.redirect(`/${language}/${page}`);
}

function refuse(error: Error, call: Call): Response {
  if (!(error instanceof RoomError) || error.code === 'unreachable') {
    console.error(`${call.req.method} ${call.req.path} failed:`, error);
    return call.json({ error: 'not-saved', message: 'The server failed. Its terminal says why.' }, 500);
  }
  if (error.isPassing) call.header('retry-after', '1');
  return call.json({ error: error.code, message: error.message }, REFUSALS[error.code]);
}

/** The course, the short addresses that people type, and the rooms' API. */
export function createApp(services: Services, site: string): Hono<Env> {
  const serveFile = staticSite(site);
  return new Hono<Env>()
    .use('/api/*', (call, next) => {
      // Hono answers HEAD by running GET, which would open a stream that nobody reads.
      if (call.req.method === 'HEAD') throw new RoomError('bad-request', 'The API takes no HEAD requests.');
      call.env.outgoing.setHeader('cache-control', 'no-store').setHeader('x-content-type-options', 'nosniff');
      return next();
    })
    .route('/api', checkRoutes(services))
    .route('/api', instructorRoutes(services))
    .route('/api/rooms', participantRoutes(services))
    .all('/api/*', () => {
      throw new RoomError('bad-request', 'The API has no such route.');
    })
    .all('*', (call) => {
      const name = call.req.path.replace(/^\/|\/$/g, '').toLowerCase();
      if (['join', 'check', 'console'].includes(name)) return toPage(call, `${name}/`);
      const code = name.includes('/') ? null : readCode(name);
      if (code) return toPage(call, `join/?room=${code}`);
      // Whoever typed the address from the projector and left out the code is asked for it.
      const isLookingForRoom = name === '' && call.req.header('accept')?.includes('text/html');
      return isLookingForRoom && services.store.count() > 0 ? toPage(call, 'join/') : serveFile(call.req.raw);
    })
    .onError(refuse);
}
