import type { JSX } from 'preact';
import { consoleMessages } from '../../../i18n/console/index.ts';
import { useLanguage, useMessages } from '../../../i18n/context.ts';
import { Button } from '../../../widgets/kit/Button.tsx';
import { Icon } from '../../../widgets/kit/Icon.tsx';
import { Rich } from '../../../widgets/kit/Rich.tsx';
import { stopwatchText, useNow } from '../../slides/Countdown.tsx';
import { elapsedMs, MINUTE_MS, paceOf } from '../pace.ts';
import type { DeskProps } from './parts.tsx';

/** A minute over is no reason to cut anything. */
const CUT_FROM_MINUTES = 2;

export function minuteText(minute: number): string {
  return stopwatchText(minute * 60);
}

/** The time against the plan, and what to leave out when it runs short. */
export function Timer({ talk, showing: { plan, state, desk } }: DeskProps): JSX.Element {
  const lang = useLanguage();
  const messages = useMessages(consoleMessages);
  const ranMs = elapsedMs(desk.timer, useNow());
  const isRunning = desk.timer.sinceMs !== null;
  const { lateMinutes, fromMinute, toMinute, cuts } = paceOf(plan, state.step, desk.skipped, ranMs);
  const set = (ms: number, runs: boolean): void =>
    talk.setDesk({ timer: { ranMs: ms, sinceMs: runs ? Date.now() : null } });
  const pace =
    lateMinutes > 0 ? messages.late(lateMinutes) : lateMinutes < 0 ? messages.early(-lateMinutes) : messages.onTime;
  return (
    <section class="oz-console-panel oz-lectern-timer" aria-label={messages.timer}>
      <div class="oz-console-buttons">
        <Button
          data-do="timer"
          label={isRunning ? messages.pauseTimer : messages.startTimer}
          onClick={() => set(elapsedMs(desk.timer, Date.now()), !isRunning)}
        >
          <Icon name={isRunning ? 'pause' : 'play'} />
        </Button>
        <p role="timer">
          <b>{stopwatchText(ranMs / 1000)}</b> / {minuteText(plan.minutes)}
          <small>{messages.planned(minuteText(fromMinute), minuteText(toMinute))}</small>
        </p>
        <span class="oz-chip" data-pace={lateMinutes} data-tone={lateMinutes > 0 ? 'warn' : 'good'}>
          {pace}
        </span>
        <Button data-do="align" label={messages.alignTimer} onClick={() => set(fromMinute * MINUTE_MS, isRunning)}>
          <Icon name="reset" />
        </Button>
      </div>
      {lateMinutes >= CUT_FROM_MINUTES && cuts.length === 0 && <p class="oz-console-note">{messages.noCuts}</p>}
      {lateMinutes >= CUT_FROM_MINUTES && cuts.length > 0 && (
        <div class="oz-lectern-cuts">
          <p>{messages.suggestCuts}</p>
          <ul>
            {cuts.map(({ id, title, minutes }) => (
              <li key={id}>
                <Rich spans={title[lang]} /> · {messages.minutes(minutes)}
              </li>
            ))}
          </ul>
          <Button
            data-do="cut"
            onClick={() => talk.setDesk({ skipped: [...desk.skipped, ...cuts.map(({ id }) => id)] })}
          >
            {messages.takeCuts(cuts.reduce((sum, { minutes }) => sum + minutes, 0))}
          </Button>
        </div>
      )}
    </section>
  );
}
