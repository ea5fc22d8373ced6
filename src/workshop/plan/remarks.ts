import {
  approximationsIn,
  type Experiment,
  ExperimentError,
  type FileCause,
  type NamedText,
  type Position,
  type Problem,
  type Quiz,
  runExperiment,
  type SettingValue,
  unlessRefused,
  withMoves,
  withSettings,
  YamlFile,
} from '@offset-zero/sim';
import { approximationText } from '../../i18n/english/approximation-text.ts';
import { placed } from '../../i18n/english/problem-text.ts';
import { experimentsOf } from '../../widgets/scene/embed/link.ts';
import type { Scene } from '../../widgets/scene/types.ts';
import { tidied } from './resolve.ts';
import { slipsIn } from './slips.ts';
import type { Plan } from './types.ts';
import { untranslatedIn } from './untranslated.ts';

/** A run that a learner can come to. `how` is empty for the one as written. */
interface Reachable {
  how: string;
  experiment(): Experiment;
}

function switched(experiment: Experiment, settings: Record<string, readonly SettingValue[]>): Reachable[] {
  return Object.entries(settings).flatMap(([address, values]) =>
    values.map((value) => ({
      how: `once ${address} is switched to ${value}`,
      experiment: () => withSettings(experiment, { [address]: value }),
    })),
  );
}

const asWritten = (experiment: Experiment): Reachable => ({ how: '', experiment: () => experiment });

function runsOfScene(scene: Scene<unknown>): Reachable[] {
  return [
    ...experimentsOf(scene).map(asWritten),
    ...(scene.type === 'run' ? switched(scene.experiment, scene.settings) : []),
  ];
}

function runsOfQuiz({ experiment, task }: Quiz): Reachable[] {
  if (task.kind !== 'challenge') return [asWritten(experiment)];
  const solved = { how: 'in the solution', experiment: () => withMoves(experiment, task.solution) };
  return [asWritten(experiment), solved, ...switched(experiment, task.settings)];
}

/** What an author should hear of files that load, in lines for a terminal. */
export class Remarks {
  readonly #files = new Map<string, NamedText>();
  readonly #approximations = new Map<string, string>();

  /** To be called with each of the author's files that is read. */
  readonly onRead = (file: NamedText): void => void this.#files.set(file.name, file);

  /** The misspelt names and missing translations in those files, less those that a run has refused as one of the `problems`. */
  slips(problems: readonly Problem<FileCause>[] = []): Problem<FileCause>[] {
    const refused = problems.filter(({ code }) => code === 'bad-query');
    return [...this.#files.values()]
      .flatMap((file) => [...slipsIn(file), ...untranslatedIn(file)])
      .filter((slip) => !refused.some(({ file, line }) => file === slip.file && line === slip.line));
  }

  /** Where a run reaches one of the engine's approximations. */
  get notes(): string[] {
    return [...this.#approximations.values()];
  }

  ofExperiment(file: string, experiment: Experiment, how: string): void {
    this.#note({ file }, [{ ...asWritten(experiment), how }]);
  }

  ofScene(file: string, scene: Scene<unknown>): void {
    this.#note({ file }, runsOfScene(scene));
  }

  ofQuiz(file: string, variants: readonly Quiz[]): void {
    this.#note({ file }, variants.flatMap(runsOfQuiz));
  }

  ofPlan(source: NamedText, { sections, steps }: Plan): void {
    const file = new YamlFile(tidied(source));
    for (const section of sections.keys()) {
      const written = steps.filter((step) => step.section === section && !('isPrediction' in step));
      for (const [index, step] of written.entries()) {
        const runs = 'quiz' in step ? runsOfQuiz(step.quiz) : 'stops' in step ? runsOfScene(step) : [];
        this.#note({ file: file.name, line: file.lineOf(['sections', section, 'steps', index]) }, runs);
      }
    }
  }

  #note(place: Position, runs: readonly Reachable[]): void {
    for (const { how, experiment: make } of runs) {
      // A switch may lead to settings that Kafka refuses.
      const reached = unlessRefused(ExperimentError, () => {
        const experiment = make();
        return approximationsIn(experiment, {
          get facts() {
            return runExperiment(experiment).facts;
          },
        });
      });
      for (const one of reached ?? []) {
        const key = placed(place, one.kind);
        const text = approximationText(one) + (how && ` (${how})`);
        if (!this.#approximations.has(key)) this.#approximations.set(key, placed(place, text));
      }
    }
  }
}
