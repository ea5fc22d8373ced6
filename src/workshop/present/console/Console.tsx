import type { JSX } from 'preact';
import { LanguageContext, useLanguage } from '../../../i18n/context.ts';
import type { Language } from '../../../i18n/language.ts';
import { Notice } from '../Notice.tsx';
import { type Route, useRoute } from '../route.ts';
import { useTalk } from '../use-talk.ts';
import { Lectern } from './Lectern.tsx';
import { Start } from './Start.tsx';
import './console.css';

function Opened({ route }: { route: Route }): JSX.Element {
  const talk = useTalk(route, useLanguage());
  return typeof talk === 'string' ? <Notice reason={talk} /> : <Lectern talk={talk} route={route} />;
}

/** The instructor's private page. */
export function Console({ lang }: { lang: Language }): JSX.Element {
  const route = useRoute();
  return (
    <LanguageContext.Provider value={lang}>
      {route.type === 'start' ? <Start wanted={route.plan} /> : <Opened route={route} />}
    </LanguageContext.Provider>
  );
}
