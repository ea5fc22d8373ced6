import type { ConsumerView, GroupView, MemberHistory } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useLanguage, useMessages } from '../../i18n/context.ts';
import { formatDuration } from '../../i18n/format.ts';
import { pollLoopMessages } from '../../i18n/poll-loop/index.ts';

interface GaugeProps {
  clock: 'heartbeat' | 'poll';
  label: string;
  spentMs: number;
  limitMs: number;
}

function Gauge({ clock, label, spentMs, limitMs }: GaugeProps): JSX.Element {
  const lang = useLanguage();
  const shownMs = limitMs < 2000 ? Math.floor(spentMs) : Math.floor(spentMs / 1000) * 1000;
  return (
    <p data-clock={clock} data-over={spentMs >= limitMs || undefined} style={{ '--share': spentMs / limitMs }}>
      <span>{label}</span>{' '}
      <b>
        {shownMs > 0 ? formatDuration(lang, shownMs) : 0} / {formatDuration(lang, limitMs)}
      </b>
    </p>
  );
}

export interface ClocksProps {
  consumer: ConsumerView;
  group: GroupView;
  history: MemberHistory;
  nowMs: number;
}

/** The two limits of a member: how long the coordinator has not heard from it, and how long it has not polled. */
export function Clocks({ consumer: { name, status, settings }, group, history, nowMs }: ClocksProps): JSX.Element {
  const messages = useMessages(pollLoopMessages);
  const lang = useLanguage();
  const sessionMs = settings['session.timeout.ms'];
  const silent = group.silent.find((one) => one.name === name);
  const isBeating = status === 'member' && group.members.includes(name);
  const absence = history.absences.find(({ fromMs, toMs }) => fromMs <= nowMs && nowMs < toMs + 1);
  return (
    <>
      {silent ? (
        <Gauge
          clock="heartbeat"
          label={messages.silence}
          spentMs={sessionMs - (silent.expiresAtMs - nowMs)}
          limitMs={sessionMs}
        />
      ) : (
        <p data-clock="heartbeat" data-beating={isBeating || undefined}>
          <span>{isBeating ? messages.beating : messages.stopped}</span>{' '}
          <b>
            {isBeating ? `≤${formatDuration(lang, settings['heartbeat.interval.ms'])}` : '–'} /{' '}
            {formatDuration(lang, sessionMs)}
          </b>
        </p>
      )}
      <Gauge
        clock="poll"
        label={messages.absence}
        spentMs={absence ? nowMs - absence.fromMs : 0}
        limitMs={settings['max.poll.interval.ms']}
      />
    </>
  );
}
