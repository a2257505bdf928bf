/* A survey's worker thread. It receives a block of deals, and replies with the deals that it did not win. */
import { parentPort, workerData } from 'node:worker_threads';
import { type Block, type Job, openSurveyor } from './surveyor.js';

const surveyor = await openSurveyor(workerData as Job);
parentPort?.on('message', (block: Block) => parentPort?.postMessage(surveyor(block)));
