import { Stage } from './Stage.tsx';
import type { View } from './view.ts';

export const view: View = { Run: Stage };
