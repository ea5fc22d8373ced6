import type { Experiment } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { brokerMapMessages } from '../../i18n/broker-map/index.ts';
import { formatList } from '../../i18n/format.ts';
import { Choice } from '../kit/Choice.tsx';
import { Frame } from '../kit/Frame.tsx';
import type { ToolProps } from '../kit/tool-props.ts';
import { useCarriedState } from '../player/hooks.ts';
import { TopicListing } from '../stage/TopicListing.tsx';
import { BrokerMap } from './BrokerMap.tsx';
import { type OutageKind, type OutageRow, viewAfterOutage, withOutage, writablePartitions } from './outages.ts';
import '../views.css';

export interface Layout {
  label: string;
  experiment: Experiment;
  rows: OutageRow[];
}

export interface OutageMapProps extends Pick<ToolProps, 'lang' | 'id' | 'name' | 'title' | 'verification'> {
  kind: OutageKind;
  layouts: Layout[];
}

/** The learner picks the brokers that crash, and sees which partitions still take a write. */
export function OutageMap({ lang, id, name, title, verification, kind, layouts }: OutageMapProps): JSX.Element {
  const messages = brokerMapMessages[lang];
  const [{ layout, down }, choose] = useCarriedState(id, { layout: 0, down: [] as number[] });
  const { experiment, rows } = layouts[layout] as Layout;
  const view = useMemo(() => viewAfterOutage(experiment, down), [experiment, down]);
  const total = view.partitions.length;
  const areDown = (brokers: number[]): boolean => brokers.every((broker) => down.includes(broker));
  const toggle = (brokers: number[]): void => {
    const others = down.filter((broker) => !brokers.includes(broker));
    choose({ layout, down: areDown(brokers) ? others : [...others, ...brokers] });
  };
  return (
    <Frame
      lang={lang}
      title={title}
      name={name}
      verification={verification}
      isChanged
      run={() => ({ experiment: withOutage(experiment, down), atMs: view.atMs })}
    >
      <div class="oz-broker-map">
        <Choice
          label={messages.layout}
          options={layouts.map((_, index) => index)}
          value={layout}
          text={(index) => layouts[index]?.label}
          onChange={(index) => choose({ layout: index, down })}
        />
        <BrokerMap view={view} onToggle={toggle} />
        <div class="oz-scene-caption">
          <div role="status">
            {down.length === 0 ? messages.hint[kind] : messages.writable(writablePartitions(view).length, total)}
          </div>
        </div>
        <details>
          <summary>{messages.table[kind]}</summary>
          <div class="oz-segments oz-outages">
            {rows.map(({ label, brokers, writable }) => (
              <button
                type="button"
                key={label}
                data-outage={label}
                title={messages.outage(formatList(lang, brokers.map(String), 'and'), writable, total)}
                aria-pressed={brokers.length === down.length && areDown(brokers)}
                onClick={() => choose({ layout, down: brokers })}
              >
                {kind === 'racks' ? messages.rack(label) : label}
                <span class="oz-chip" data-tone={writable === total ? 'good' : 'warn'}>
                  {writable}/{total}
                </span>
              </button>
            ))}
          </div>
          <TopicListing view={view} />
        </details>
      </div>
    </Frame>
  );
}
