import * as v from 'valibot';
import { VIEW_NAMES } from '../../scene/view-names.ts';

/** Fates that a reader can be asked to foresee. */
export const ASKED_FATES = ['lost', 'duplicated', 'read-twice'] as const;

/** How a branch's author tells its run, as it is stored. The words are plain text. */
export const sceneNotesSchema = v.object({
  format: v.literal(1),
  title: v.string(),
  lead: v.string(),
  view: v.picklist(VIEW_NAMES),
  startMs: v.nullable(v.number()),
  /** In order of time. */
  stops: v.array(v.object({ atMs: v.number(), caption: v.string() })),
  /** The addresses of settings. */
  switches: v.array(v.string()),
  asks: v.nullable(v.picklist(ASKED_FATES)),
});

export type SceneNotes = v.InferOutput<typeof sceneNotesSchema>;
