import type { ComponentChildren, JSX } from 'preact';
import { useMessages } from '../../i18n/context.ts';
import { quorumMessages } from '../../i18n/quorum/index.ts';
import { Icon, type IconName } from '../kit/Icon.tsx';

/** The one layout of the metadata log and of a partition, so that they can be compared. */

export const COLUMNS = 5;
const TONE_ICONS = { good: 'check', waiting: 'wait', bad: 'cross' } as const satisfies Record<string, IconName>;

export type Role = keyof (typeof quorumMessages.ru)['roles'];

export interface Holder {
  part: string;
  zone: string | null;
  name: string;
  role: Role;
  isDown: boolean;
  isInIsr?: boolean;
  cells: ComponentChildren;
}

interface PanelProps {
  part: string;
  title: string;
  tally: string;
  tone: keyof typeof TONE_ICONS | undefined;
  verdict: ComponentChildren;
  zones: readonly (string | null)[];
  holders: readonly Holder[];
  /** How many of the columns are committed. */
  committed: number;
}

export function Panel({ part, title, tally, tone, verdict, zones, holders, committed }: PanelProps): JSX.Element {
  const { roles } = useMessages(quorumMessages);
  return (
    <div class="oz-voting-panel" data-part={part} style={{ '--committed': Math.max(0, committed) }}>
      <div class="oz-voting-head" data-tone={tone}>
        <p>
          <b>{title}</b> <span>{tally}</span>
        </p>
        <strong>
          {tone && <Icon name={TONE_ICONS[tone]} />}
          {verdict}
        </strong>
      </div>
      {zones.map((zone) => (
        <div key={zone} class="oz-voting-stack">
          {holders
            .filter((holder) => holder.zone === zone)
            .map(({ part, name, role, isDown, isInIsr, cells }) => (
              <div
                key={part}
                class="oz-voting-holder"
                data-part={part}
                data-role={role}
                data-down={isDown || undefined}
                data-isr={isInIsr || undefined}
              >
                <p>
                  <b>{name}</b>{' '}
                  <span>
                    {(role === 'active' || role === 'leader') && <Icon name="crown" />}
                    {roles[role]}
                  </span>
                </p>
                <div>{cells}</div>
              </div>
            ))}
        </div>
      ))}
    </div>
  );
}
