import { setImmediate } from 'node:timers/promises';
import { type SetupCheck, type SubjectCheck, totalSchedules, type Work } from '@offset-zero/sim';
import { counted } from '../../i18n/english/numbers.ts';
import { harmName } from './text.ts';

/** Runs a check, tells standard error how far it is, and gives way to Ctrl+C. */

const QUIET_MS = 1000;
const TERMINAL_EVERY_MS = 200;
const LOG_EVERY_MS = 2000;
const LISTEN_EVERY_MS = 50;

function progressText({ searches, subjects }: SetupCheck, { report, fix }: SubjectCheck): string {
  const shape = subjects > 1 ? `Shape ${searches.length + 1} of ${subjects}: ` : 'Now ';
  if (fix) return `${shape}trying settings, ${fix.candidates} so far`;
  const length = `${counted(Math.min(report.finishedFaults + 1, report.scope.faults), 'fault')} of ${report.scope.faults}`;
  return `${shape}searching with ${length}, ${Math.floor(report.progress * 100)}%, ${counted(totalSchedules(report), 'schedule')}`;
}

function findingLines({ report }: SubjectCheck): string[] {
  return report.findings.map(
    (found) =>
      `Found: ${harmName(found)} after ${counted(found.faults.length, 'fault')} in ${found.topic} (${found.producer})`,
  );
}

/** The check with the search in hand ended where it is. */
function cutShort(known: SetupCheck): SetupCheck {
  if (!known.current) return known;
  const { report } = known.current;
  const status = report.status === 'running' ? 'stopped' : report.status;
  return {
    ...known,
    current: null,
    searches: [...known.searches, { ...known.current, report: { ...report, status }, fix: null }],
  };
}

/** Hands over each search as it ends. A terminal gets one line that changes, and a log a plain line now and then. */
export async function watched(
  work: Work<SetupCheck>,
  signal: AbortSignal,
  onSearched: (search: SubjectCheck, known: SetupCheck) => void,
): Promise<SetupCheck> {
  const { stderr } = process;
  const clear = (): unknown => stderr.isTTY && stderr.write('\r\x1b[K');
  const told = new Set<string>();
  let [handed, showAtMs, listenAtMs] = [0, performance.now() + QUIET_MS, 0];
  for (;;) {
    const step = work.next();
    const known = signal.aborted ? cutShort(step.value) : step.value;
    for (; handed < known.searches.length; handed++) {
      clear();
      onSearched(known.searches[handed] as SubjectCheck, known);
    }
    if (step.done || signal.aborted) return known;
    const nowMs = performance.now();
    if (known.current && nowMs >= showAtMs) {
      showAtMs = nowMs + (stderr.isTTY ? TERMINAL_EVERY_MS : LOG_EVERY_MS);
      clear();
      for (const line of findingLines(known.current)) if (!told.has(line) && told.add(line)) stderr.write(`${line}\n`);
      stderr.write(`${progressText(known, known.current)}${stderr.isTTY ? '' : '\n'}`);
    }
    if (nowMs < listenAtMs) continue;
    listenAtMs = nowMs + LISTEN_EVERY_MS;
    await setImmediate();
  }
}
