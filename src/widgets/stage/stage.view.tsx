import type { View } from '../scene/views.ts';
import { Stage } from './Stage.tsx';

export const view: View = { Run: Stage };
