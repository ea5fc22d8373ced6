import { useStore } from '@nanostores/preact';
import type { JSX, Ref } from 'preact';
import { useMessages } from '../../i18n/context.ts';
import { sceneMessages } from '../../i18n/scene/index.ts';
import { Button } from '../kit/Button.tsx';
import { Icon } from '../kit/Icon.tsx';
import type { Director } from './director.ts';

interface StepperProps {
  director: Director;
  stopCount: number;
  nextButton: Ref<HTMLButtonElement>;
  isOpen: boolean;
  onToggle(): void;
}

export function Stepper({ director, stopCount, nextButton, isOpen, onToggle }: StepperProps): JSX.Element {
  const messages = useMessages(sceneMessages);
  const passed = useStore(director.$passed);
  const isAtStart = useStore(director.$resting) === 0;
  const isPlaying = useStore(director.clock.$playing);
  const isChanged = useStore(director.$isChanged);
  const restarts = !isPlaying && (isChanged || passed === stopCount);
  return (
    <div class="oz-scene-stepper">
      <Button icon="back" label={messages.back} isOff={isAtStart} onClick={director.back} />
      <button
        type="button"
        class={`oz-button ${restarts ? '' : 'oz-primary'}`}
        data-control="next"
        ref={nextButton}
        onClick={director.next}
      >
        <Icon name={restarts ? 'reset' : isPlaying ? 'forward' : 'play'} />
        {restarts ? messages.again : isAtStart ? messages.begin : messages.next}
        {!restarts && !isChanged && (
          <small>
            {passed}/{stopCount}
          </small>
        )}
      </button>
      <Button data-control="details" aria-expanded={isOpen} onClick={onToggle}>
        {messages.details}
      </Button>
    </div>
  );
}
