import type { Catalogue } from '../language.ts';
import { ko } from './ko.ts';
import type { IncidentMessages } from './messages.ts';
import { ru } from './ru.ts';

export const incidentMessages: Catalogue<IncidentMessages> = { ko, ru };
