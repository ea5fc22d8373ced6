import type { SettingValue } from '@offset-zero/sim';
import type { Language } from '../language.ts';
import { settingLine } from '../quiz/settings.ts';
import { code } from '../quiz/step-parts.ts';
import { type Span, spansOf } from '../quiz/template.ts';
import { controlMessages } from './index.ts';

/** A placement is switched as a setting is, but Kafka has no setting of that name. */
function placementName(language: Language, address: string): string | undefined {
  const messages = controlMessages[language];
  const [owner = '', setting] = address.split('/');
  if (address === 'controllers/racks') return messages.controllerZones;
  return setting === 'replicas' ? messages.replicasOf(code(owner)) : undefined;
}

/** What the switch for a setting's address is called. */
export function addressLabel(language: Language, address: string): Span[] {
  return spansOf(language, placementName(language, address) ?? code(address.replace('config/', '').replace('/', ': ')));
}

/** A switch and the value that it was set to. */
export function switchedLine(language: Language, address: string, value: SettingValue): Span[] {
  const name = placementName(language, address);
  return name ? spansOf(language, `${name}: ${code(String(value))}`) : settingLine(language, address, value);
}
