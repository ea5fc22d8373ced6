import { importCluster } from '@offset-zero/sim';

addEventListener('message', ({ data }: MessageEvent<Parameters<typeof importCluster>>) =>
  postMessage(importCluster(...data)),
);
