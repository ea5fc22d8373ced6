import type { JSX } from 'preact';
import type { Span } from '../../i18n/quiz/template.ts';
import { Rich } from '../kit/Rich.tsx';
import type { Scene } from './types.ts';

/** What each run of a comparison is called. Empty for a single run. */
export function labelsOf<Text>(scene: Scene<Text>, spansOf: (text: Text) => Span[]): JSX.Element[] {
  if (scene.type === 'run') return [];
  return scene.runs.map(({ label }, index) => {
    const worded = scene.labels?.[index];
    return <Rich key={index} spans={worded ? spansOf(worded) : [{ text: label, code: true, bold: false }]} />;
  });
}
