import type { Probe } from '../../i18n/room/index.ts';
import { measureRoundTrip, reportCheck, streamsPass } from '../client/connection-check.ts';
import { canStore } from './memory.ts';

/** A probe that is absent is still running, and one that is null could not be tried. */
export type Findings = Partial<Record<Probe, boolean | null>> & { roundTripMs?: number };

/** Loads the engine, as a room would, and has it replicate one record. */
async function engineRuns(): Promise<boolean> {
  try {
    return (await import('./engine-trial.ts')).isRecordAcknowledged() && CSS.supports('selector(:has(a))');
  } catch {
    return false;
  }
}

export async function runProbes(id: string, onFindings: (findings: Findings) => void): Promise<void> {
  const roundTripMs = await measureRoundTrip();
  const findings: Findings = { server: roundTripMs !== null, roundTripMs: roundTripMs ?? undefined };
  onFindings({ ...findings });
  findings.stream = roundTripMs === null ? null : await streamsPass();
  // A network that lets pages through and stops what is sent back would lose every vote.
  if (roundTripMs !== null) findings.server = await reportCheck({ id, roundTripMs, streams: Boolean(findings.stream) });
  onFindings({ ...findings });
  onFindings({ ...findings, engine: await engineRuns(), storage: canStore() });
}
