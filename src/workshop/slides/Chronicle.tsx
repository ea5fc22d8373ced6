import type { JSX } from 'preact';
import { Icon } from '../../widgets/kit/Icon.tsx';
import type { TimelineStep } from '../plan/types.ts';
import './chronicle.css';
import { InLanguages } from './InLanguages.tsx';

const SIGNS = { bad: 'cross', warn: 'bolt', good: 'check' } as const;

/** A timeline's events up to `reached`. The later ones keep their room, so that nothing moves as they appear. */
export function Chronicle({ step, reached = Infinity }: { step: TimelineStep; reached?: number }): JSX.Element {
  return (
    <ol class="oz-chronicle">
      {step.events.map(({ at, text, tone }, index) => (
        <li
          key={index}
          data-tone={tone ?? undefined}
          data-ahead={index > reached ? '' : undefined}
          aria-current={index === reached ? 'step' : undefined}
        >
          <b>
            <InLanguages text={(lang) => at[lang]} />
          </b>
          <i>{tone && <Icon name={SIGNS[tone]} />}</i>
          <InLanguages text={(lang) => text[lang]} />
        </li>
      ))}
    </ol>
  );
}
