import { NEVER, SETTINGS, type SettingLevel, type SettingRule } from '@offset-zero/sim';
import { formatNumber } from '../../i18n/format.ts';
import type { Language } from '../../i18n/language.ts';
import { settingGloss } from '../../i18n/settings/gloss.ts';
import { settingsMessages } from '../../i18n/settings/index.ts';

export type SettingAddress = {
  [Level in SettingLevel]: `${Level}/${keyof (typeof SETTINGS)[Level] & string}`;
}[SettingLevel];

export interface Setting {
  address: SettingAddress;
  level: SettingLevel;
  name: string;
  rule: SettingRule;
}

export const ALL_SETTINGS: readonly Setting[] = (Object.keys(SETTINGS) as SettingLevel[]).flatMap((level) =>
  Object.entries<SettingRule>(SETTINGS[level]).map(([name, rule]) => ({
    address: `${level}/${name}` as SettingAddress,
    level,
    name,
    rule,
  })),
);

const JAVA_INT_MAX = 2 ** 31 - 1;
const JAVA_LONG_MAX = String(2n ** 63n - 1n);

export const anchorOf = ({ address }: Setting): string => address.replace(/[./]/g, '-');

/** As it is written in a properties file. */
export const defaultText = ({ rule }: Setting): string =>
  rule.default === NEVER ? JAVA_LONG_MAX : String(rule.default) || 'null';

export const defaultGloss = (lang: Language, { name, rule }: Setting): string | undefined =>
  settingGloss(lang, name, rule.default);

/** With backticks around what is code. */
export function rangeText(lang: Language, { rule }: Setting): string {
  const { between, atLeast } = settingsMessages[lang];
  switch (rule.kind) {
    case 'flag':
      return '`true` · `false`';
    case 'id':
      return '`A-Z a-z 0-9 . _ -`';
    case 'choice':
      return rule.choices.map((choice) => `\`${choice}\``).join(' · ');
    case 'ratio':
      return between('0', '1');
    case 'integer': {
      const min = formatNumber(lang, rule.min);
      return rule.max >= JAVA_INT_MAX ? atLeast(min) : between(min, formatNumber(lang, rule.max));
    }
  }
}
