import type { JSX } from 'preact';
import { Icon } from '../../widgets/kit/Icon.tsx';

const ICONS = { none: null, edited: 'unknown', sending: 'wait', saved: 'check', refused: 'cross' } as const;

export type Status = keyof typeof ICONS;

/** What has become of something that was sent. It is always in the page, so that its changes are read out. */
export function Notice({ status, text }: { status: Status; text: string }): JSX.Element {
  const icon = ICONS[status];
  return (
    <p class="oz-room-notice" role="status" data-status={status}>
      {icon && <Icon name={icon} />}
      {text || null}
    </p>
  );
}
