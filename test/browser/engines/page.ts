import { outcomesOf } from './outcomes.ts';

const report = await fetch('/sources')
  .then(async (response) => ({ outcomes: outcomesOf(await response.json()) }))
  .catch((error) => ({ error: `${error}\n${error.stack}` }));
await fetch('/report', { method: 'POST', body: JSON.stringify({ agent: navigator.userAgent, ...report }) });
