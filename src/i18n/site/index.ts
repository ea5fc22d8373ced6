import type { Catalogue } from '../language.ts';
import { ko } from './ko.ts';
import type { SiteMessages } from './messages.ts';
import { ru } from './ru.ts';

export const siteMessages: Catalogue<SiteMessages> = { ko, ru };
