import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { useLanguage, useMessages } from '../../i18n/context.ts';
import { handoutMessages } from '../../i18n/handout/index.ts';
import type { Plan } from '../plan/types.ts';
import { printPath, SHEETS } from './address.ts';
import { offerPlan } from './handover.ts';
import './print-links.css';

/** Links to the printed forms of any plan. They work while this stays on the page. */
export function PrintLinks({ plan }: { plan: Plan }): JSX.Element {
  const lang = useLanguage();
  const messages = useMessages(handoutMessages);
  const ticket = useMemo(() => Math.random().toString(36).slice(2), []);
  useEffect(() => offerPlan(ticket, plan), [plan]);
  return (
    <p class="oz-print-links">
      <span>{messages.print}:</span>
      {SHEETS.map((sheet) => (
        <a key={sheet} href={printPath(lang, { sheet, ticket })} target="_blank" rel="noopener">
          {messages.sheets[sheet]}
        </a>
      ))}
    </p>
  );
}
