import {
  type Availability,
  type BrokerSpec,
  type FixReport,
  type Price,
  remediesOf,
  totalSchedules,
} from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useLanguage, useMessages } from '../../i18n/context.ts';
import { faultSearchMessages } from '../../i18n/fault-search/index.ts';
import { formatDuration } from '../../i18n/format.ts';
import { headlineOf } from './FindingCard.tsx';
import { Remedies } from './Remedies.tsx';
import { Text } from './Text.tsx';

function PriceTable({ price: { producer, topics, before, after } }: { price: Price }): JSX.Element {
  const lang = useLanguage();
  const { fix: messages, fault } = useMessages(faultSearchMessages);
  const rows: [string, (measured: Availability) => string | number][] = [
    [messages.brokerFailures, ({ brokerFailures }) => brokerFailures],
    [messages.stopping, ({ stopping, faults }) => messages.outOf(stopping.length, faults)],
    [messages.pausing, ({ pausing, faults }) => messages.outOf(pausing, faults)],
    [messages.latency, ({ latencyMs }) => (latencyMs === null ? messages.fails : formatDuration(lang, latencyMs))],
  ];
  const known = before.stopping.map(fault);
  const added = after.stopping.filter((one) => !known.includes(fault(one)));
  const isOfLinks = added.every(({ on }) => on === 'links');
  return (
    <div class="oz-hunt-price">
      <table>
        <caption>
          <Text of={messages.price(producer, topics)} />
        </caption>
        <thead>
          <tr>
            <th scope="col">{messages.measure}</th>
            <th scope="col">{messages.before}</th>
            <th scope="col">{messages.after}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(([label, read]) => (
            <tr key={label}>
              <th scope="row">{label}</th>
              <td>{read(before)}</td>
              <td>{read(after)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {added.length > 0 && (
        <p class="oz-hunt-note">
          <Text
            of={[messages.nowStopping, ...added.map((one) => `${fault(one)}.`), isOfLinks && messages.linksCounted]}
          />
        </p>
      )}
    </div>
  );
}

export interface FixCardProps {
  report: FixReport;
  brokers: readonly BrokerSpec[];
}

export function FixCard({ report: { status, fix, candidates, quorumNeed }, brokers }: FixCardProps): JSX.Element {
  const all = useMessages(faultSearchMessages);
  const messages = all.fix;
  const cutShort = status === 'stopped' && <p class="oz-hunt-note">{messages.cutShort}</p>;
  const need = quorumNeed && all.quorum.need(quorumNeed);
  if (!fix) {
    return (
      <section class="oz-hunt-card oz-hunt-fix" data-fix="none">
        <p class="oz-hunt-title">
          <strong>{cutShort ? messages.cutShort : messages.none}</strong>
        </p>
        <p>{need ?? messages.noneHint(candidates)}</p>
      </section>
    );
  }
  const { changes, report, prices } = fix;
  const isWhole = report.status === 'complete' && report.findings.length === 0;
  const owners = [...new Set(changes.map(({ address }) => address.split('/')[0]))];
  return (
    <section class="oz-hunt-card oz-hunt-fix" data-fix={isWhole ? 'whole' : 'partial'}>
      <div>
        <p class="oz-hunt-title">
          <strong>{isWhole ? messages.whole : messages.partial}</strong>
        </p>
        {owners.map((owner) => (
          <div key={owner} class="oz-hunt-owner">
            <code>{owner}</code>
            <Remedies
              remedies={changes
                .filter(({ address }) => address.startsWith(`${owner}/`))
                .flatMap((change) => remediesOf(change, brokers))
                .map((remedy) => (remedy.kind === 'setting' ? { ...remedy, producer: null } : remedy))}
            />
          </div>
        ))}
        {isWhole && <p>{messages.survived(totalSchedules(report))}</p>}
        {report.findings.length > 0 && <p>{messages.remains}</p>}
        {report.findings.map((finding, index) => (
          <p key={index} class="oz-hunt-remaining">
            <strong>{headlineOf(all, finding)}</strong> (<code>{finding.topic}</code>).{' '}
            <Text of={finding.faults.map((fault) => `${all.fault(fault)}.`)} />
          </p>
        ))}
        {report.findings.length > 0 && <p>{need ?? messages.moreRacks}</p>}
        {fix.addsFlushes && <p class="oz-hunt-remaining">{messages.addsFlushes}</p>}
        {fix.lowersMinimum && <p class="oz-hunt-remaining">{messages.lowersMinimum}</p>}
        {cutShort}
      </div>
      <div class="oz-hunt-prices">
        {prices.map((price, index) => (
          <PriceTable key={index} price={price} />
        ))}
      </div>
    </section>
  );
}
