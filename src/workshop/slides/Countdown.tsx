import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useMessages } from '../../i18n/context.ts';
import type { Language } from '../../i18n/language.ts';
import { slidesMessages } from '../../i18n/slides/index.ts';

const TICK_MS = 500;

/** The wall clock, with a new render as it moves. */
export function useNow(): number {
  const [, setTick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTick(Date.now()), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  return Date.now();
}

/** 4:07, or 1:04:07. */
export function stopwatchText(seconds: number): string {
  const whole = Math.max(0, Math.floor(seconds));
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  const padded = (part: number): string => String(part).padStart(2, '0');
  return `${hours > 0 ? `${hours}:${padded(minutes)}` : minutes}:${padded(whole % 60)}`;
}

export function timeOfDay(lang: Language, atMs: number): string {
  return new Date(atMs).toLocaleTimeString(lang, { hour: '2-digit', minute: '2-digit', hourCycle: 'h23' });
}

export function Countdown({ endsAtMs }: { endsAtMs: number | null }): JSX.Element | null {
  return endsAtMs === null ? null : <TimeLeft endsAtMs={endsAtMs} />;
}

function TimeLeft({ endsAtMs }: { endsAtMs: number }): JSX.Element {
  const { timeLeft } = useMessages(slidesMessages);
  const seconds = Math.ceil((endsAtMs - useNow()) / 1000);
  return (
    <span class="oz-countdown" role="timer" aria-label={timeLeft} data-over={seconds <= 0 ? '' : undefined}>
      {stopwatchText(seconds)}
    </span>
  );
}
