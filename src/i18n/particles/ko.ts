import { particle } from '../korean.ts';
import type { Particles } from './messages.ts';

export const ko: Particles = { after: particle };
