import { useStore } from '@nanostores/preact';
import { type GroupView, lagSample, type MemberHistory, pollHistory } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { useMessages } from '../../i18n/context.ts';
import { pollLoopMessages } from '../../i18n/poll-loop/index.ts';
import { Cell } from '../kit/Cell.tsx';
import { partName } from '../kit/part.ts';
import { factsSoFar } from '../player/playback.ts';
import type { Lane, View } from '../stage/view.ts';
import { Clocks } from './Clocks.tsx';
import { type Period, Phases, Teeth, Work } from './Strip.tsx';

/** With more members than this, or in a comparison, each gets one line. */
const MOST_DETAILED = 3;
/** A longer log is told by the figures alone. */
const MOST_CELLS = 6;
/** A longer name takes a line of its own, since a group's names often differ only at their ends. */
const MOST_LETTERS = 4;

interface GroupProps extends Lane {
  group: GroupView;
  histories: Map<string, MemberHistory>;
  period: Period;
}

function Figures({ player, view, group, period }: GroupProps): JSX.Element {
  const messages = useMessages(pollLoopMessages);
  const times = view.ledger.map(({ reads }) => reads[group.name] ?? 0);
  const processed = times.filter(Boolean).length;
  const figures = {
    processed,
    repeats: times.reduce((sum, count) => sum + count, 0) - processed,
    lag: lagSample(view.atMs, group.bookmarks).lag,
    rebalances: factsSoFar(player, view).filter(
      (fact) => fact.type === 'rebalance-started' && fact.group === group.name && fact.atMs > period.fromMs,
    ).length,
  };
  return (
    <p class="oz-clocks-figures" data-long={player.$timeline.get().result.ledger.length > MOST_CELLS || undefined}>
      {(Object.keys(figures) as (keyof typeof figures)[]).map((name) => (
        <span key={name} data-figure={name} data-some={Boolean(figures[name]) || undefined}>
          <span>{messages.figures[name]}</span> <b>{figures[name] ?? '–'}</b>
        </span>
      ))}
    </p>
  );
}

/** The group's records, each with how often it was processed. */
function Records({ player, view, group }: GroupProps): JSX.Element | null {
  const { length } = player.$timeline.get().result.ledger;
  if (length === 0 || length > MOST_CELLS) return null;
  return (
    <div class="oz-clocks-records" data-part="log">
      {view.ledger.map(({ id, key, value, offsets, reads }) => {
        const times = reads[group.name] ?? 0;
        return (
          <span key={id} data-repeat={times > 1 || undefined}>
            <Cell offset={offsets[0]} recordKey={key} value={value} />
            <b>{times > 0 && `×${times}`}</b>
          </span>
        );
      })}
    </div>
  );
}

function Members({ player, view, group, histories, period, isBrief }: GroupProps & { isBrief: boolean }): JSX.Element {
  const nowMs = Math.min(useStore(player.$atMs), period.toMs);
  return (
    <>
      {view.consumers.map((consumer) => {
        const { name, settings, error } = consumer;
        const history = histories.get(name);
        if (!history || consumer.group !== group.name) return null;
        const strip = { history, period, nowMs };
        return (
          <div key={name} class="oz-clocks-member" data-member={name} data-part={partName('consumer', name)}>
            <code title={name}>{name}</code>
            {!isBrief && <Clocks consumer={consumer} group={group} history={history} nowMs={nowMs} />}
            {!isBrief && <Teeth {...strip} limitMs={settings['max.poll.interval.ms']} />}
            <Phases {...strip} />
            <Work {...strip} ledger={view.ledger} />
            {!isBrief && error && <strong>{error}</strong>}
          </div>
        );
      })}
    </>
  );
}

function Run({ endMs, ...lane }: Lane & { endMs: number }): JSX.Element {
  const messages = useMessages(pollLoopMessages);
  const { player, view, label } = lane;
  const timeline = player.$timeline.get();
  const histories = useMemo(() => pollHistory(timeline), [timeline]);
  const period = { fromMs: Math.max(0, player.startMs), toMs: endMs };
  const isBrief = Boolean(label) || view.consumers.length > MOST_DETAILED;
  const hasLongNames = view.consumers.some(({ name }) => name.length > MOST_LETTERS);
  return (
    <>
      {label && <strong>{label}</strong>}
      {view.consumers.length === 0 && <p>{messages.noConsumers}</p>}
      {view.groups.map((group) => {
        const props = { ...lane, group, histories, period };
        return (
          <section key={group.name} data-brief={isBrief || undefined} data-long-names={hasLongNames || undefined}>
            {view.groups.length > 1 && <code>{group.name}</code>}
            <Figures {...props} />
            <Members {...props} isBrief={isBrief} />
            {!isBrief && <Records {...props} />}
          </section>
        );
      })}
    </>
  );
}

/** Each member's two clocks, and its work along the time. Compared runs share one scale. */
function PollClocks({ lanes }: { lanes: Lane[] }): JSX.Element {
  const endMs = Math.max(...lanes.map(({ player }) => player.$timeline.get().endMs));
  return (
    <div class="oz-clocks" data-lanes={lanes.length}>
      {lanes.map((lane, index) => (
        <div key={index} data-part={`lane:${index}`}>
          <Run {...lane} endMs={endMs} />
        </div>
      ))}
    </div>
  );
}

export const view: View = { Lanes: PollClocks };
