import type { Experiment } from '@offset-zero/sim';
import type { Language } from '../../i18n/language.ts';
import type { Verification } from './Frame.tsx';

/** What a page gives a widget that works on an experiment without playing it as a scene. All of it is plain data. */
export interface ToolProps {
  lang: Language;
  /** The same for this widget in both languages. */
  id: string;
  name: string;
  title?: string;
  experiment: Experiment;
  verification: Verification | null;
}
