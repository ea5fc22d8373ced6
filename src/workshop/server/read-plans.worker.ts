import { parentPort, workerData } from 'node:worker_threads';
import { readPlans } from './read-plans.ts';

parentPort?.postMessage(readPlans(workerData));
