import * as v from 'valibot';
import { LANGUAGES, type Language } from '../../i18n/language.ts';
import type { Plan } from '../plan/types.ts';

const TALLY = v.array(v.object({ answer: v.union([v.number(), v.array(v.string())]), count: v.number() }));

const DESK = v.object({
  format: v.literal(1),
  /** Of two windows' desks, the later wins. */
  changedAtMs: v.number(),
  /** On the projector, the main one first. */
  languages: v.pipe(v.array(v.picklist(LANGUAGES)), v.nonEmpty()),
  theme: v.picklist(['light', 'dark']),
  /** What is on the projector in place of the step. */
  cover: v.nullable(v.picklist(['blank', 'join'])),
  /** The server's origin that participants are given. Null is the likeliest one. */
  address: v.nullable(v.string()),
  /** Leaves letters and arrows to a screen reader, to speech input and to scrolling. */
  hasPageKeysOnly: v.boolean(),
  /** `sinceMs` is null while it stands. */
  timer: v.object({ ranMs: v.number(), sinceMs: v.nullable(v.number()) }),
  /** The ids of the steps that the clicker passes over. */
  skipped: v.array(v.string()),
  /** Shows of hands, by a step's id and then by round. */
  hands: v.record(v.string(), v.array(TALLY)),
});

/** What the instructor's windows share, and participants never get. */
export type Desk = v.InferOutput<typeof DESK>;

export function readDesk(json: unknown): Desk | null {
  return v.is(DESK, json) ? json : null;
}

export function firstDesk(plan: Plan, lang: Language): Desk {
  return {
    format: 1,
    changedAtMs: 0,
    languages: [...plan.languages].sort((a, b) => Number(b === lang) - Number(a === lang)),
    theme: 'light',
    cover: null,
    address: null,
    hasPageKeysOnly: false,
    timer: { ranMs: 0, sinceMs: null },
    skipped: [],
    hands: {},
  };
}

export function changedDesk(desk: Desk, change: Partial<Desk>): Desk {
  return { ...desk, ...change, changedAtMs: Math.max(Date.now(), desk.changedAtMs + 1) };
}

export const LANGUAGE_CHOICES: Language[][] = [['ko'], ['ru'], ['ko', 'ru'], ['ru', 'ko']];

export function nextLanguages(now: readonly Language[]): Language[] {
  const index = LANGUAGE_CHOICES.findIndex((choice) => String(choice) === String(now));
  return LANGUAGE_CHOICES[(index + 1) % LANGUAGE_CHOICES.length] as Language[];
}

export function handsAt({ hands }: Desk, id: string): Desk['hands'][string] {
  return (Object.hasOwn(hands, id) ? hands[id] : undefined) ?? [];
}
