import { useEffect, useState } from 'preact/hooks';
import type { Language } from '../../i18n/language.ts';
import { readCode } from '../protocol/addresses.ts';
import { storedSecret } from './secret.ts';

/** What a window shows, as its fragment says: `#room=CODE`, `#talk`, or the start, where `#plan=NAME` picks a plan. */
export type Route = { type: 'room'; code: string } | { type: 'talk' } | { type: 'start'; plan: string | null };

export function fragmentOf(route: Route): string {
  if (route.type === 'start') return '#';
  return route.type === 'room' ? `#room=${route.code}` : '#talk';
}

export function presentPath(lang: Language, page: 'console' | 'projector' | 'instructors'): string {
  return `${import.meta.env.BASE_URL.replace(/\/$/, '')}/${lang}/${page}/`;
}

/** Also takes the secret of a private link out of the address bar and the history. */
function takeRoute(): Route {
  const fields = new URLSearchParams(location.hash.slice(1));
  const secret = fields.get('secret')?.trim();
  if (secret) {
    storedSecret().set(secret);
    fields.delete('secret');
    history.replaceState(null, '', `${location.pathname}${String(fields) && `#${fields}`}`);
  }
  const code = readCode(fields.get('room') ?? '');
  if (code) return { type: 'room', code };
  return fields.has('talk') ? { type: 'talk' } : { type: 'start', plan: fields.get('plan') };
}

export function useRoute(): Route {
  const [route, setRoute] = useState(takeRoute);
  useEffect(() => {
    const update = (): void => setRoute(takeRoute());
    addEventListener('hashchange', update);
    return () => removeEventListener('hashchange', update);
  }, []);
  return route;
}
