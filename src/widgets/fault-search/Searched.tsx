import { MOMENTS, type SearchReport } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useLanguage, useMessages } from '../../i18n/context.ts';
import { faultSearchMessages } from '../../i18n/fault-search/index.ts';
import { formatNumber } from '../../i18n/format.ts';
import { Text } from './Text.tsx';

const sentence = (items: readonly string[]): string => {
  const text = items.join(', ');
  return text && `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;
};

/** Exactly what a search covered, and what it didn't. */
export function Searched({ report, isOpen }: { report: SearchReport; isOpen: boolean }): JSX.Element {
  const lang = useLanguage();
  const { searched: messages, kinds, harms } = useMessages(faultSearchMessages);
  const { scope, probes, moments, schedules, finishedFaults, abandoned } = report;
  const failoverMs = Math.max(...probes.map((probe) => probe.failoverMs));
  const kindNames = scope.kinds.map((kind) => kinds[kind]);
  const momentCounts = MOMENTS.flatMap((name) =>
    moments[name] ? `${messages.momentNames[name]} (${formatNumber(lang, moments[name])})` : [],
  );
  const rows: [string, (string | false)[]][] = [
    [messages.faults, [messages.faultsText(scope.faults, kindNames)]],
    [
      messages.harms,
      [
        sentence(scope.harms.map((harm) => harms[harm])),
        scope.harms.includes('outage') && messages.outageUpTo(scope.outageFaults, failoverMs),
        report.findings.length > 0 && messages.untilFound,
      ],
    ],
    [
      messages.targets,
      [
        ...probes.map((probe) => messages.target(probe, probe.standsFor, probe.faults.length)),
        report.quorum !== undefined && messages.voters(report.quorum.voters),
        report.assumedProducer && messages.assumedProducer,
        report.unknownRacks && messages.unknownRacks,
      ],
    ],
    [messages.moments, [sentence(momentCounts) || '—']],
    [
      messages.schedules,
      [
        sentence(schedules.map((count, length) => messages.ofLength(length, count))),
        report.unmerged ? messages.unmerged : messages.merged(report.mergedStates),
        finishedFaults < scope.faults && messages.endedAt(finishedFaults + 1, Math.floor(report.progress * 100)),
        abandoned > 0 && messages.abandoned(abandoned),
      ],
    ],
    [messages.left, [messages.leftText(report.quorum !== undefined)]],
  ];
  return (
    <details class="oz-hunt-searched" open={isOpen}>
      <summary>{messages.title}</summary>
      <dl>
        {rows.map(([term, texts]) => (
          <div key={term}>
            <dt>{term}</dt>
            <dd>
              <Text of={texts} />
            </dd>
          </div>
        ))}
      </dl>
    </details>
  );
}
