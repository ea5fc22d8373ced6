import { once } from 'node:events';
import { existsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { startWorker } from '../../disk/start-worker.ts';
import { isFolder } from '../../disk/text-file.ts';
import { InputError } from '../../i18n/english/input-error.ts';
import { yamlFilesIn } from '../plan/plan-file.ts';
import type { Plan } from '../plan/types.ts';
import type { FaultyPlan } from '../protocol/views.ts';
import { type PlanReading, type PlanRequest, readPlans } from './read-plans.ts';

/** What the console offers beside the course's plans. */
export interface OfferedPlans {
  readonly plans: readonly Plan[];
  readonly faulty: readonly FaultyPlan[];
  readonly revision: number;
}

const LOOK_EVERY_MS = 1000;

/**
 * The instructor's plans, kept as their files are. Dates are compared, since a stick or a shared drive may report no
 * changes. A room has a copy of its plan, which nothing here touches.
 */
export class OwnPlans implements OfferedPlans {
  plans: Plan[] = [];
  faulty: FaultyPlan[] = [];
  revision = 0;
  readonly #paths: readonly string[];
  readonly #tell: (text: string) => void;
  #byFile = new Map<string, Plan>();
  #asked = new Set<string>();
  #remarked = new Set<string>();
  #stamp: string;

  /** A fault in a file that is named by itself is an `InputError`. One in a folder must not keep a room from coming back after lunch. */
  constructor(paths: readonly string[], tell: (text: string) => void) {
    this.#paths = paths;
    this.#tell = tell;
    const reading = readPlans({ paths, known: [] });
    const problems = reading.files.flatMap((read) =>
      'problems' in read && paths.includes(read.file) ? read.problems : [],
    );
    this.#remark(reading);
    if (problems.length > 0) throw new InputError(problems);
    this.#take(reading);
    this.#stamp = this.#stampNow();
  }

  /** Reads the plans again if a file has changed, on another thread, so that no vote waits for it. */
  async refresh(): Promise<void> {
    const stamp = this.#stampNow();
    if (stamp === this.#stamp) return;
    this.#stamp = stamp;
    const workerData: PlanRequest = { paths: this.#paths, known: [...this.#byFile.keys()] };
    const worker = startWorker(new URL('./read-plans.worker.ts', import.meta.url), { workerData });
    const [reading] = await once(worker, 'message');
    const before = this.#byFile;
    this.#remark(reading);
    this.#take(reading);
    for (const [file, plan] of this.#byFile) {
      if (!isDeepStrictEqual(plan, before.get(file)))
        this.#tell(`${file} is loaded anew. Open rooms keep the plan that they have.`);
    }
  }

  /** For as long as anything else keeps the process running. */
  follow(): void {
    if (this.#paths.length === 0) return;
    setTimeout(async () => {
      await this.refresh().catch((error: Error) => this.#tell(`The plans could not be read again: ${error.message}`));
      this.follow();
    }, LOOK_EVERY_MS).unref();
  }

  #remark({ remarks }: PlanReading): void {
    const lines = new Set(remarks);
    for (const line of lines) if (!this.#remarked.has(line)) this.#tell(line);
    this.#remarked = lines;
  }

  #take({ files, asked }: PlanReading): void {
    const byFile = new Map<string, Plan>();
    const faulty: FaultyPlan[] = [];
    for (const read of files) {
      const plan = 'plan' in read ? read.plan : this.#byFile.get(read.file);
      if (plan) byFile.set(read.file, plan);
      if ('problems' in read) faulty.push({ ...read, isKept: plan !== undefined });
    }
    for (const fault of faulty) {
      if (this.faulty.some((told) => isDeepStrictEqual(told, fault))) continue;
      const fate = fault.isKept ? 'is offered as it was before this edit' : 'is left out';
      this.#tell(`${fault.file} ${fate}:\n${new InputError(fault.problems).message}`);
    }
    const byName = new Map<string, Plan>();
    for (const [file, plan] of byFile) {
      if (byName.has(plan.name)) this.#tell(`Two plans are named "${plan.name}". The one in ${file} is used.`);
      byName.set(plan.name, plan);
    }
    this.plans = [...byName.values()];
    this.faulty = faulty;
    this.revision++;
    this.#byFile = byFile;
    this.#asked = asked;
  }

  #stampNow(): string {
    const stampOf = (file: string): unknown[] => {
      const { size, mtimeMs, ctimeMs } = (existsSync(file) && statSync(file)) || {};
      return [file, size, mtimeMs, ctimeMs];
    };
    try {
      const beside = this.#paths.flatMap((path) => yamlFilesIn(isFolder(path) ? path : dirname(path)));
      const named = [...this.#paths, ...this.#asked].flatMap((path) => (isFolder(path) ? yamlFilesIn(path) : path));
      return JSON.stringify([...new Set([...beside, ...named])].map(stampOf));
    } catch {
      // The stick has been pulled, say. The plans stay as they are until it is back.
      return this.#stamp;
    }
  }
}
