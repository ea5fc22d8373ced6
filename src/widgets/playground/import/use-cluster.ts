import { type ImportedCluster, type ImportSource, importCluster, readKafkaVersion } from '@offset-zero/sim';
import { useEffect, useMemo, useState } from 'preact/hooks';

/** Up to so many characters are read sooner than a worker starts. More can take seconds. */
const MOST_READ_AT_ONCE = 50_000;

/** The cluster that the sources describe. Null if there are none, and while a worker reads them. */
export function useCluster(sources: readonly ImportSource[], version: string): ImportedCluster | null {
  const job = useMemo(() => [sources, { kafka: readKafkaVersion(version) }] as const, [sources, version]);
  const isLarge = sources.reduce((sum, { text }) => sum + text.length, 0) > MOST_READ_AT_ONCE;
  const small = useMemo(() => (isLarge || sources.length === 0 ? null : importCluster(...job)), [job]);
  const [large, setLarge] = useState<{ job: typeof job; cluster: ImportedCluster }>();
  useEffect(() => {
    if (!isLarge) return;
    const worker = new Worker(new URL('./import.worker.ts', import.meta.url), { type: 'module' });
    const finish = (cluster: ImportedCluster): void => {
      worker.terminate();
      setLarge({ job, cluster });
    };
    worker.onmessage = ({ data }: MessageEvent<ImportedCluster>) => finish(data);
    // If the worker's script can't be fetched, a slow answer is better than none.
    worker.onerror = () => finish(importCluster(...job));
    worker.postMessage(job);
    return () => worker.terminate();
  }, [job]);
  return large?.job === job ? large.cluster : small;
}
