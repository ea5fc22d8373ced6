import { type ImportSource, importCluster } from '@offset-zero/sim';

addEventListener('message', ({ data }: MessageEvent<ImportSource[]>) => postMessage(importCluster(data)));
