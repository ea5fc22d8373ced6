import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { courseLibrary } from '../../../src/workshop/plan/course.ts';
import { resolvePlan } from '../../../src/workshop/plan/resolve.ts';

export const TALK_FILE = fileURLToPath(new URL('./talk.yaml', import.meta.url));
const resolved = resolvePlan([{ name: 'talk.yaml', text: readFileSync(TALK_FILE, 'utf8') }], courseLibrary());
const IDS = ['hello', 'crash', 'choice', 'number', 'pause', 'order', 'task'];
export const plan = { ...resolved, steps: resolved.steps.map((step, index) => ({ ...step, id: IDS[index]! })) };
export const indexOf = (id: string) => plan.steps.findIndex((step) => step.id === id);
