import { NEVER, type Remedy, type SettingValue } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useMessages } from '../../i18n/context.ts';
import { faultSearchMessages } from '../../i18n/fault-search/index.ts';
import { Text } from './Text.tsx';

/** A fix in words: "replication factor 2 → 3". */
export function Remedies({ remedies }: { remedies: readonly Remedy[] }): JSX.Element {
  const { fix: messages } = useMessages(faultSearchMessages);
  const shown = (value: SettingValue): string => (value === NEVER ? messages.unset : String(value));
  return (
    <ul class="oz-hunt-changes">
      {remedies.map((remedy, index) => (
        <li key={index}>
          <Text
            of={remedy.kind === 'setting' ? messages.setting(remedy.name, remedy.producer) : messages[remedy.kind]}
          />{' '}
          <span class="oz-hunt-values">
            {shown(remedy.from)} → <strong>{shown(remedy.to)}</strong>
          </span>
        </li>
      ))}
    </ul>
  );
}
