import { type MessagePort, workerData } from 'node:worker_threads';
import { createHelp, type Errand } from '@offset-zero/sim';

const port: MessagePort = workerData;
const help = createHelp();
port.on('message', (errand: Errand) => port.postMessage(help(errand)));
