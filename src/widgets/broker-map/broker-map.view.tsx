import type { ClusterView, SendResult } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { brokerMapMessages } from '../../i18n/broker-map/index.ts';
import { useMessages } from '../../i18n/context.ts';
import { HealthChips } from '../kit/HealthChips.tsx';
import { TopicListing } from '../stage/TopicListing.tsx';
import type { DrawnRun, View } from '../stage/view.ts';
import { BrokerMap } from './BrokerMap.tsx';

function Tally({ view: { ledger } }: { view: ClusterView }): JSX.Element {
  const messages = useMessages(brokerMapMessages);
  return (
    <p class="oz-map-tally" data-part="tally">
      {(['acked', 'failed'] satisfies SendResult[]).map((result) => {
        const count = ledger.filter((entry) => entry.result === result).length;
        return (
          <span key={result} data-result={count > 0 ? result : undefined}>
            {messages.results[result]}: <b>{count}</b>
          </span>
        );
      })}
    </p>
  );
}

function Cluster({ view, show }: DrawnRun): JSX.Element {
  return (
    <div class="oz-broker-map">
      <BrokerMap view={view} />
      <Tally view={view} />
      {show.includes('health') && (
        <p class="oz-map-legend">
          <HealthChips health={view.health} />
        </p>
      )}
      {show.includes('describe') && <TopicListing view={view} />}
    </div>
  );
}

export const view: View = { Run: Cluster };
