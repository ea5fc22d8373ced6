import type { SETTINGS, SettingLevel } from '@offset-zero/sim';

export interface SettingsMessages {
  default: string;
  range: string;
  experiment: string;
  never: string;
  between: (min: string, max: string) => string;
  atLeast: (min: string) => string;
  /** Of an experiment that shows a setting at work without setting it. */
  atDefault: string;
  /** Of an experiment that is in no lesson. */
  recordedCase: string;
  /** Keyed by the engine's table, so that a setting without a meaning is a type error. A meaning may hold `code`. */
  meanings: { [Level in SettingLevel]: Record<keyof (typeof SETTINGS)[Level], string> };
}
