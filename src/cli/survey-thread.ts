/* One further thread of a survey: a block in, its findings out. */
import { parentPort, workerData } from 'node:worker_threads';
import { type Block, type Job, openSurveyor } from './surveyor.js';

const surveyor = await openSurveyor(workerData as Job);
parentPort?.on('message', (block: Block) => parentPort?.postMessage(surveyor(block)));
