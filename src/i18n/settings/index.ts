import type { Catalogue } from '../language.ts';
import { ko } from './ko.ts';
import type { SettingsMessages } from './messages.ts';
import { ru } from './ru.ts';

export const settingsMessages: Catalogue<SettingsMessages> = { ko, ru };
