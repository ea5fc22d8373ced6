import { expect, onTestFinished, test, vi } from 'vitest';
import { runStages } from '../../scripts/stages.mjs';

test('a failed stage is reported, and stops only the stages that need it', async () => {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
  const reports = await runStages([
    { name: 'broken', args: ['--eval', 'console.error("the cause"); process.exitCode = 3'] },
    { name: 'needing', args: ['--version'], needs: ['broken'] },
    { name: 'following', args: ['--version'], after: ['broken'] },
  ]);
  expect(reports.map(({ outcome }) => outcome)).toEqual(['FAILED', 'NOT RUN', 'passed']);
  expect(log.mock.calls.join('\n')).toMatch(/the cause\n== broken: FAILED.*following: started/s);
});
