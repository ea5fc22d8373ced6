import { atom, type ReadableAtom } from 'nanostores';
import type { InstructorRoom } from '../client/instructor.ts';
import { applyCommand, type Command, pollAt, ROUNDS, type Round } from '../protocol/state.ts';
import { voters } from '../slides/tally-rows.ts';

/** Why the instructor may not mean to close a round now. */
export type Doubt = 'cut-off' | 'away' | 'unanswered';

/** A press that would have closed a round, and waits to be repeated. */
export interface Held {
  doubt: Doubt;
  commands: readonly Command[];
}

/** It works by a second press and not by a dialog, since a clicker types into the projector's window. */
export interface CloseGuard {
  $held: ReadableAtom<Held | null>;
  /** Whether the commands may be sent now. If there is a doubt, they are held. */
  allows(commands: readonly Command[]): boolean;
  drop(): void;
  /** Takes over what another window holds. */
  share(held: Held | null): void;
  close(): void;
}

/** Presses closer together than this are one double click. */
export const DOUBLE_CLICK_MS = 800;

type Guarded = Pick<InstructorRoom, 'plan' | '$state' | '$view' | '$isCutOff'> & { $addresses: ReadableAtom<string[]> };

export function createCloseGuard(room: Guarded, tell: (held: Held | null) => void): CloseGuard {
  const { plan, $state, $view, $isCutOff, $addresses } = room;
  const $held = atom<Held | null>(null);
  let pressedAtMs = Number.NEGATIVE_INFINITY;

  const closedBy = (commands: readonly Command[]): Round | undefined => {
    const state = $state.get();
    const next = commands.reduce((now, command) => applyCommand(plan, now, command, 0), state);
    return ROUNDS.find((round) => pollAt(state, state.step, round)?.isOpen && !pollAt(next, state.step, round)?.isOpen);
  };
  const answeredIn = (round: Round): number => {
    const { shared, tallies } = $view.get();
    return shared.state.step === $state.get().step ? (voters(tallies)[round - 1] ?? 0) : 0;
  };
  const doubtAbout = (round: Round): Doubt | null => {
    if ($isCutOff.get()) return 'cut-off';
    const present = $view.get().people.filter(({ isPresent }) => isPresent);
    const away = present.filter(({ isOnline }) => !isOnline);
    // Those who have answered often lock their phones, which is no outage unless all of them seem to have.
    const isMostAway =
      away.length === present.length || away.filter(({ hasVoted }) => !hasVoted).length * 2 >= present.length;
    if (present.length > 0 && (isMostAway || $addresses.get().length === 0)) return 'away';
    return answeredIn(round) === 0 ? 'unanswered' : null;
  };
  const share = (held: Held | null): void => {
    if (held) pressedAtMs = performance.now();
    $held.set(held);
  };
  const hold = (held: Held | null): void => {
    share(held);
    tell(held);
  };
  const dropIfSettled = (): void => {
    const held = $held.get();
    const round = held && closedBy(held.commands);
    if (held && (!round || doubtAbout(round) !== held.doubt)) $held.set(null);
  };
  const stops = [
    $view.listen(dropIfSettled),
    $isCutOff.listen(dropIfSettled),
    $state.listen(() => {
      pressedAtMs = performance.now();
      $held.set(null);
    }),
  ];

  return {
    $held,
    share,
    allows(commands) {
      const round = closedBy(commands);
      if (!round) return true;
      const isHasty = performance.now() - pressedAtMs < DOUBLE_CLICK_MS;
      const doubt = doubtAbout(round);
      if (!doubt) return !isHasty || answeredIn(round) >= $view.get().shared.present;
      if (!isHasty && $held.get()?.doubt === doubt) return true;
      hold({ doubt, commands });
      return false;
    },
    drop: () => hold(null),
    close() {
      for (const stop of stops) stop();
    },
  };
}
