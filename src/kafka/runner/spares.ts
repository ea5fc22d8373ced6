import { Jvm, type JvmOptions } from './jvm.ts';

export type Program = 'Node' | 'Agent';

const MOST_SPARES = { Node: 10, Agent: 3 } as const;

/** Warm JVMs that earlier runs have finished with. Most of the work of a boot is in warming one. */
export class Spares {
  private readonly idle: Record<Program, Jvm[]> = { Node: [], Agent: [] };

  count(program: Program): number {
    return this.idle[program].length;
  }

  take(program: Program): Jvm | undefined {
    return this.idle[program].pop();
  }

  async keep(program: Program, jvm: Jvm): Promise<void> {
    if (this.count(program) < MOST_SPARES[program]) this.idle[program].push(jvm);
    else await jvm.end('SIGKILL');
  }

  async close(): Promise<void> {
    await Promise.all(Object.values(this.idle).flatMap((jvms) => jvms.splice(0).map((jvm) => jvm.end('SIGKILL'))));
  }
}

export interface Supply extends JvmOptions {
  spares?: Spares;
}

export function jvmFor(supply: Supply, program: Program, name: string): Jvm {
  return supply.spares?.take(program) ?? new Jvm(supply, name, program);
}
