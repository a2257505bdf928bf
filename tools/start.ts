/* Serves the built demo on this computer alone, at PORT or else 8000. If 8000 is taken, any free port will do. */
import { serve, type Site } from './server.js';

const FOLDER = 'dist/demo';
const USUAL_PORT = 8000;

async function start(): Promise<Site> {
  const { PORT } = process.env;
  return PORT
    ? serve(FOLDER, undefined, Number(PORT))
    : serve(FOLDER, undefined, USUAL_PORT).catch(() => serve(FOLDER));
}

try {
  const { origin } = await start();
  const address = origin.replace('127.0.0.1', 'localhost');
  console.log(`The games are at ${address}/ and the embed builder at ${address}/embed/ (Ctrl+C stops them)`);
} catch (error) {
  console.error(`The demo cannot be served: ${(error as Error).message}`);
  process.exitCode = 1;
}
