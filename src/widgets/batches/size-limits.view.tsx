import { sizeChecks } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { batchMessages } from '../../i18n/batches/index.ts';
import { useLanguage, useMessages } from '../../i18n/context.ts';
import { formatBytes } from '../../i18n/format.ts';
import { Icon } from '../kit/Icon.tsx';
import type { DrawnRun, View } from '../stage/view.ts';

/** The share of the width that the record takes. A limit past the full width is cut off. */
const RECORD_SHARE = 0.6;

/** A large record against each limit on its way, on one scale. A limit is uncovered when the record meets it. */
function SizeLimits({ player, view }: DrawnRun): JSX.Element | null {
  const lang = useLanguage();
  const messages = useMessages(batchMessages);
  const checks = sizeChecks(player.$timeline.get(), view);
  if (!checks) return null;
  const { bytes, limits, entry } = checks;
  const refusing = limits.find(({ verdict }) => verdict === 'refused');
  return (
    <div class="oz-limits" style={{ '--record': RECORD_SHARE }}>
      <strong>
        {messages.record} {formatBytes(lang, bytes)}
      </strong>
      {(['producer', 'broker'] as const).map((side) => (
        <div key={side} data-part={side}>
          <b>{messages[side]}</b>
          {limits
            .filter((limit) => limit.side === side)
            .map(({ name, verdict, bytes: most }) => (
              <p key={name} data-verdict={verdict} style={{ '--share': Math.min(1, (RECORD_SHARE * most) / bytes) }}>
                <code>{verdict || refusing ? name : '?'}</code>
                {verdict && (
                  <span>
                    {formatBytes(lang, most)} <Icon name={verdict === 'passed' ? 'check' : 'cross'} />
                  </span>
                )}
              </p>
            ))}
        </div>
      ))}
      <p class="oz-limits-result" data-result={entry?.result}>
        {entry?.error && refusing && <span>{messages.refusedBy[refusing.side]}</span>}
        {entry?.result === 'acked' ? messages.written : entry?.error}
      </p>
    </div>
  );
}

export const view: View = { Run: SizeLimits, news: ['send-failed', 'send-acked'] };
