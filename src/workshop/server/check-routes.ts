import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import { Hono } from 'hono';
import { ROOM_LIMITS } from '../protocol/limits.ts';
import { CHECK, readBody } from './requests.ts';
import { addressOf, type Env, type Services } from './services.ts';

/** Longer than a device waits, so that a proxy that holds a response until its end is found out. */
const TRIAL_STREAM_MS = 6000;
const LONGEST_HOST = 100;

/** Each name with its mark in a User-Agent. Order matters: most browsers also claim to be the later ones. */
const SYSTEMS = { Android: /Android/, iOS: /iPhone|iPad/, Windows: /Windows/, macOS: /Mac OS/, Linux: /Linux|CrOS/ };
const BROWSERS = {
  KakaoTalk: /KAKAOTALK/,
  Naver: /NAVER|Whale/,
  Yandex: /YaBrowser/,
  Samsung: /SamsungBrowser/,
  Edge: /Edg\w*\//,
  Firefox: /Firefox|FxiOS/,
  Chrome: /Chrome|CriOS/,
  Safari: /Safari/,
};

export function deviceOf(userAgent: string): string {
  const first = (marks: Record<string, RegExp>): string[] =>
    Object.keys(marks)
      .filter((name) => marks[name]?.test(userAgent))
      .slice(0, 1);
  return [...first(SYSTEMS), ...first(BROWSERS)].join(' · ') || '?';
}

/** Under `/api`: what a device needs to test its connection, with no room and no credential. */
export function checkRoutes(services: Services): Hono<Env> {
  return new Hono<Env>()
    .get('/hello', (call) => call.json({ server: 'offset-zero' }))
    .get('/checks/stream', (call) => {
      // The dearer request, since it holds one of the server's streams for a while.
      services.rates.address.spend(addressOf(call), 2);
      const stream = services.streams.open(call.env.outgoing, () => clearTimeout(timer));
      const timer = setTimeout(stream.close, TRIAL_STREAM_MS);
      stream.send('{}');
      return RESPONSE_ALREADY_SENT;
    })
    .post('/checks', async (call) => {
      services.rates.address.spend(addressOf(call));
      const check = {
        ...(await readBody(call.env.incoming, CHECK)),
        atMs: Date.now(),
        from: addressOf(call),
        host: (call.req.header('host') ?? '').slice(0, LONGEST_HOST),
        device: deviceOf(call.req.header('user-agent') ?? ''),
      };
      services.checks = [check, ...services.checks.filter(({ id }) => id !== check.id)].slice(
        0,
        ROOM_LIMITS.checksKept,
      );
      return call.json({});
    });
}
