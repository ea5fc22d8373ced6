import { particle } from '../korean.ts';
import type { ru } from './ru.ts';

export const ko: typeof ru = { after: particle };
