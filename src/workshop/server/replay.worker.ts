import { parentPort } from 'node:worker_threads';
import { type ReplayJob, replay } from './replay.ts';

parentPort?.on('message', (job: ReplayJob) => parentPort?.postMessage(replay(job)));
