import { useEffect, useState } from 'preact/hooks';
import { fetchPlan } from '../plan/fetch-plan.ts';
import type { Plan } from '../plan/types.ts';
import type { Printing } from './address.ts';
import { askForPlan } from './handover.ts';

/** The other window answers in milliseconds if it is there at all. A later answer still counts. */
const PATIENCE_MS = 3000;

export type Fetched = Plan | 'none' | 'loading' | 'missing';

/** The plan that an address names. */
export function usePrintedPlan({ plan: name, ticket }: Printing): Fetched {
  const [fetched, setFetched] = useState<Fetched>('none');
  useEffect(() => {
    setFetched(name || ticket ? 'loading' : 'none');
    if (ticket) {
      const timer = setTimeout(() => setFetched('missing'), PATIENCE_MS);
      const stopAsking = askForPlan(ticket, (plan) => {
        clearTimeout(timer);
        setFetched(plan);
      });
      return () => {
        clearTimeout(timer);
        stopAsking();
      };
    }
    if (!name) return undefined;
    let isCurrent = true;
    void fetchPlan(name)
      .catch((): Fetched => 'missing')
      .then((result) => isCurrent && setFetched(result));
    return () => {
      isCurrent = false;
    };
  }, [name, ticket]);
  return fetched;
}
