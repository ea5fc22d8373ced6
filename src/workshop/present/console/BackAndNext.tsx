import { useStore } from '@nanostores/preact';
import { atom } from 'nanostores';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { consoleMessages } from '../../../i18n/console/index.ts';
import { useLanguage, useMessages } from '../../../i18n/context.ts';
import { plainText } from '../../../i18n/quiz/template.ts';
import { slidesMessages } from '../../../i18n/slides/index.ts';
import { Button } from '../../../widgets/kit/Button.tsx';
import { Icon } from '../../../widgets/kit/Icon.tsx';
import { openRound } from '../../protocol/state.ts';
import { click } from '../clicker.ts';
import { perform } from '../remote.ts';
import type { DeskProps } from './parts.tsx';

const AT_REST = atom(false);

/** The clicker's two buttons. Next says beforehand what it will do, since it may close a vote. */
export function BackAndNext({ talk, showing: { plan, step, state, desk, scene } }: DeskProps): JSX.Element {
  const messages = useMessages(consoleMessages);
  const { position } = useMessages(slidesMessages);
  const isPlaying = useStore(scene?.clock.$playing ?? AT_REST);
  const name = useMemo(
    // Frames and the wall clock differ by a little, so a run that has come to rest is taken as long over.
    () => click({ plan, state, skipped: desk.skipped, scene, nowMs: isPlaying ? Date.now() : Infinity }, 1)?.name,
    [state, desk.skipped, scene, isPlaying],
  );
  const closesNothing = (name === 'discuss' || name === 'reveal' || name === 'tally') && !openRound(state);
  const move = closesNothing ? messages.pastClosed[name] : name && messages.clicks[name];
  const does = desk.cover ? messages.uncover : move;
  return (
    <div class="oz-lectern-clicker">
      <Button data-do="back" onClick={() => perform(talk, 'back')}>
        <Icon name="back" />
        {messages.back}
      </Button>
      <span class="oz-console-note" role="status">
        {position(state.step + 1, plan.steps.length)}
        <span class="oz-hidden">: {plainText(step.title[useLanguage()])}</span>
      </span>
      <Button data-do="next" isPrimary isOff={!does} onClick={() => perform(talk, 'next')}>
        {does ? `${messages.next}: ${does}` : messages.theEnd}
        <Icon name="forward" />
      </Button>
    </div>
  );
}
