import { useLayoutEffect } from 'preact/hooks';
import type { PlanStep } from '../plan/types.ts';
import { type Command, isRevealed } from '../protocol/state.ts';
import { createScene, type StepRuns, takeMoves } from '../slides/scene.ts';
import { click } from './clicker.ts';
import { nextLanguages } from './desk.ts';
import { actionOf, isPageKey, isTaken, type KeyAction } from './keys.ts';
import type { Talk } from './talk.ts';

/** Moves the talk on, unless that would close a round unawares. The first move starts the timer, which is easily forgotten. */
export function advance(talk: Talk, commands: readonly Command[]): void {
  if (talk.room && !talk.room.guard.allows(commands)) return;
  const { timer, cover } = talk.$desk.get();
  talk.send(...commands);
  if (timer.ranMs === 0 && timer.sinceMs === null) talk.setDesk({ timer: { ranMs: 0, sinceMs: Date.now() } });
  if (cover === 'join') talk.setDesk({ cover: null });
}

/** The scene on screen is a render behind when presses come quickly, so a press works on one of its own. */
function sceneNow({ plan, $state }: Talk): StepRuns | null {
  const state = $state.get();
  const scene = createScene(plan.steps[state.step] as PlanStep, isRevealed(state.phase));
  if (scene) takeMoves(scene, state);
  return scene;
}

export function perform(talk: Talk, action: Exclude<KeyAction, 'full-screen'>): void {
  const { cover, languages, theme, skipped } = talk.$desk.get();
  if (action === 'languages') talk.setDesk({ languages: nextLanguages(languages) });
  else if (action === 'theme') talk.setDesk({ theme: theme === 'light' ? 'dark' : 'light' });
  else if (action === 'join' && !talk.room) return;
  else if (action === 'blank' || action === 'join') talk.setDesk({ cover: cover === action ? null : action });
  // Nothing may move unseen: the press only brings the step back.
  else if (cover !== null) talk.setDesk({ cover: null });
  else if (action === 'back' && talk.room?.guard.$held.get()) talk.room.guard.drop();
  else {
    const standing = { plan: talk.plan, state: talk.$state.get(), skipped, scene: sceneNow(talk), nowMs: Date.now() };
    const commands = click(standing, action === 'next' ? 1 : -1)?.commands;
    if (commands) advance(talk, commands);
  }
}

/** A clicker types into whichever window has the focus, so both windows listen. */
export function useRemote(talk: Talk, onFullScreen?: (isToggle: boolean) => void): void {
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const action = actionOf(event);
      if (!action || isTaken(event)) return;
      if (talk.$desk.get().hasPageKeysOnly && !isPageKey(event.key)) return;
      event.preventDefault();
      event.stopPropagation();
      if (action === 'full-screen') onFullScreen?.(event.key !== 'F5');
      else perform(talk, action);
    };
    addEventListener('keydown', onKeyDown, true);
    return () => removeEventListener('keydown', onKeyDown, true);
  }, [talk, onFullScreen]);
}
