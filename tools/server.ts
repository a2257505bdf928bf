import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';

export interface Site {
  readonly origin: string;
  close(): void;
}

/** Answers a request itself and gives true, or leaves it to the files. */
export type Handler = (request: IncomingMessage, response: ServerResponse) => boolean | undefined;

/** Serves a folder on the loopback address. Port 0 takes any free one. */
export async function serve(folder: string, handler?: Handler, port = 0): Promise<Site> {
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    if (!handler?.(request, response)) files(request, response);
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
