import type { JSX } from 'preact';
import { Lab, type LabProps, type StageProps } from '../kit/Lab.tsx';
import { TopicListing } from '../stage/TopicListing.tsx';
import { BrokerMap, HealthNumbers } from './BrokerMap.tsx';

export function RollingRestart(props: LabProps): JSX.Element {
  return <Lab {...props} stage={RestartStage} />;
}

function RestartStage({ view }: StageProps): JSX.Element {
  return (
    <div class="oz-map">
      <TopicListing view={view} />
      <BrokerMap view={view} />
      <HealthNumbers view={view} />
    </div>
  );
}
