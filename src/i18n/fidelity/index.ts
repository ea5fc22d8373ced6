import type { Catalogue } from '../language.ts';
import { ko } from './ko.ts';
import { ru } from './ru.ts';

export type FidelityMessages = typeof ru;

export const fidelityMessages: Catalogue<typeof ru> = { ko, ru };
