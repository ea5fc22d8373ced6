import { findProblems } from '../check.ts';

export const checks = { findProblems };
