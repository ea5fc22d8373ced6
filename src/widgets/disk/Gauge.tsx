import type { JSX } from 'preact';
import { useLanguage } from '../../i18n/context.ts';
import type { Language } from '../../i18n/language.ts';

interface GaugeProps {
  label: string;
  amount: number;
  /** The setting's name. */
  setting: string;
  limit: number;
  format(lang: Language, value: number): string;
}

/** An amount against the setting that limits it. The limit stands in the middle, so that an excess shows. */
export function Gauge({ label, amount, setting, limit, format }: GaugeProps): JSX.Element {
  const lang = useLanguage();
  return (
    <div class="oz-gauge" data-part="gauge" data-over={amount > limit ? '' : undefined}>
      <span>{label}</span>
      <b>{format(lang, amount)}</b>
      <div aria-hidden="true">
        <i style={{ '--share': Math.min(1, amount / Math.max(1, 2 * limit)) }} />
      </div>
      <small>
        <code>{setting}</code> = {format(lang, limit)}
      </small>
    </div>
  );
}
