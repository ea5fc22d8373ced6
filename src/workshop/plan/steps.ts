import { unknownReference, YamlFile } from '@offset-zero/sim';
import type { Asking } from './asking.ts';
import type { Album } from './pictures.ts';
import { Place } from './place.ts';
import { breakStep, pollStep, slideStep, timelineStep } from './plain-steps.ts';
import { quizStep } from './quiz-steps.ts';
import { readValues } from './runs.ts';
import { compareScene, type Directed, namedScene, runScene } from './scenes.ts';
import { BLOCKS, KIND, STEPS, type StepFields, USE, VERSION } from './schema.ts';
import { commonParts, type LooseStep, type StepContext, writing } from './step-context.ts';

function sceneStep(
  context: StepContext,
  fields: StepFields<'run' | 'compare' | 'scene'>,
  { scene, scope }: Pick<Directed, 'scene' | 'scope'>,
): LooseStep {
  const write = writing<NonNullable<StepFields<'scene'>['ko']>>(context, fields, scope, { notes: [], takeaways: [] });
  return { ...scene, ...commonParts(fields, write) };
}

type WrittenStep = LooseStep & { asking?: Asking };

function writtenStep(context: StepContext, album: Album, data: unknown): WrittenStep {
  const { place } = context;
  const { kind } = place.read(KIND, data);
  switch (kind) {
    case 'slide':
      return slideStep(context, album, place.read(STEPS.slide, data));
    case 'timeline':
      return timelineStep(context, place.read(STEPS.timeline, data));
    case 'poll':
      return pollStep(context, album, place.read(STEPS.poll, data));
    case 'run': {
      const fields = place.read(STEPS.run, data);
      return sceneStep(context, fields, runScene(context, fields));
    }
    case 'compare': {
      const fields = place.read(STEPS.compare, data);
      return sceneStep(context, fields, compareScene(context, fields));
    }
    case 'scene': {
      const fields = place.read(STEPS.scene, data);
      const { scene, scope, guess, runs, languages } = namedScene(
        { ...context, place: place.at('scene') },
        fields.scene,
      );
      const values = { ...scope.values, ...readValues(context.library, place, fields.values, scope.own) };
      const step = sceneStep(context, fields, { scene, scope: { ...scope, values } });
      return guess && fields.ask ? { ...step, asking: { guess, runs, languages } } : step;
    }
    case 'break':
      return breakStep(context, place.read(STEPS.break, data));
    default:
      return quizStep(context, place.read(STEPS[kind], data));
  }
}

interface BlockFile {
  place: Place;
  blocks: Record<string, unknown>;
}

/** Reads the steps of one plan, written out or taken from files of blocks. Each such file is parsed once. */
export class StepReader {
  readonly #shared: Omit<StepContext, 'place'>;
  readonly #album: Album;
  readonly #blockFiles = new Map<string, BlockFile>();

  constructor(shared: Omit<StepContext, 'place'>, album: Album) {
    this.#shared = shared;
    this.#album = album;
  }

  /** `name` is what the step would like its id to be. */
  read(place: Place, data: unknown): { name: string; step: WrittenStep } {
    if (typeof data === 'object' && data !== null && 'use' in data) return this.#use(place, data);
    const step = writtenStep({ ...this.#shared, place }, this.#album, data);
    return { name: 'name' in step ? step.name : step.type, step };
  }

  #use(place: Place, data: unknown): { name: string; step: WrittenStep } {
    const { use, minutes, cut, discuss } = place.read(USE, data);
    const [fileName = '', ...rest] = use.split('/');
    const id = rest.join('/');
    const { place: file, blocks } = this.#blockFile(place.at('use'), fileName);
    if (!Object.hasOwn(blocks, id)) {
      const known = Object.keys(blocks).map((each) => `${fileName}/${each}`);
      place.at('use').refuse(unknownReference('block', use, known));
    }
    const block = writtenStep({ ...this.#shared, place: file.at('blocks', id) }, this.#album, blocks[id]);
    const step = { ...block, minutes: minutes ?? block.minutes, isCut: cut ?? block.isCut };
    if (discuss === undefined) return { name: use, step };
    if (step.type !== 'question') {
      return place.at('discuss').refuse({ code: 'unknown-name', kind: 'field', name: 'discuss', nearest: 'cut' });
    }
    return { name: use, step: { ...step, hasDiscussion: discuss } };
  }

  #blockFile(asker: Place, name: string): BlockFile {
    const known = this.#blockFiles.get(name);
    if (known) return known;
    const place = new Place(new YamlFile(asker.find(this.#shared.library, 'block', name)));
    place.read(VERSION, place.file.data);
    const opened = { place, blocks: place.read(BLOCKS, place.file.data).blocks };
    this.#blockFiles.set(name, opened);
    return opened;
  }
}
