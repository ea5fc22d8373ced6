import type { JSX } from 'preact';
import { consoleMessages } from '../../../i18n/console/index.ts';
import { useLanguage, useMessages } from '../../../i18n/context.ts';
import { checkAddress } from '../../protocol/addresses.ts';
import type { Overview } from '../../protocol/views.ts';
import { timeOfDay } from '../../slides/Countdown.tsx';
import { Qr } from '../projector/Join.tsx';
import { Panel, Table } from './parts.tsx';

const MOST_CHECKS = 10;

export function isLoopback(origin: string): boolean {
  return /^https?:\/\/(localhost|127\.[\d.]+|\[::1\])(:|$)/.test(origin);
}

/** For the day before: where a phone should point, and what became of those that did. */
export function Network({ overview: { addresses, checks } }: { overview: Overview }): JSX.Element {
  const lang = useLanguage();
  const messages = useMessages(consoleMessages);
  return (
    <Panel title={messages.network}>
      <p class="oz-console-note">{addresses.every(isLoopback) ? messages.onlyThisComputer : messages.checkHint}</p>
      <ul class="oz-console-addresses">
        {addresses.map((origin) => (
          <li key={origin}>
            <Qr address={checkAddress(origin)} />
            <code>{checkAddress(origin)}</code>
          </li>
        ))}
      </ul>
      {checks.length === 0 ? (
        <p class="oz-console-note">{messages.noChecks}</p>
      ) : (
        <Table columns={messages.checkColumns}>
          {checks.slice(0, MOST_CHECKS).map(({ id, atMs, device, from, host, roundTripMs, streams }) => (
            <tr key={id}>
              <td>{timeOfDay(lang, atMs)}</td>
              <td>
                {device} <code>{id}</code> <small>{from}</small>
              </td>
              <td>{host}</td>
              <td>{messages.checkResult(Math.round(roundTripMs), streams)}</td>
            </tr>
          ))}
        </Table>
      )}
    </Panel>
  );
}
