import type { Particles } from './messages.ts';

export const ru: Particles = { after: () => '' };
