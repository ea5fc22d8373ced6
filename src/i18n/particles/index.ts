import type { Catalogue } from '../language.ts';
import { ko } from './ko.ts';
import type { Particles } from './messages.ts';
import { ru } from './ru.ts';

export const particles: Catalogue<Particles> = { ko, ru };
