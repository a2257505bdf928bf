/* One further thread of a survey: a block in, its findings out. */
import { parentPort, workerData } from 'node:worker_threads';
import type { Options } from './arguments.js';
import { type Block, openSurveyor } from './surveyor.js';

const surveyor = await openSurveyor(workerData as Options);
parentPort?.on('message', (block: Block) => parentPort?.postMessage(surveyor(block)));
