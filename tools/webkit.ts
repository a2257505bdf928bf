/* A launcher that runs @web/test-runner in WebKitGTK, through its WebDriver server on a virtual display. */
import { type ChildProcess, spawn } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { BrowserLauncher } from '@web/test-runner';
import { serve } from './server.js';

const STARTING_TRIES = 100;

function findMiniBrowser(): string | undefined {
  const within = (folder: string): string[] => readdirSync(folder).map((name) => `${folder}/${name}`);
  const libraries = ['/usr/libexec', ...within('/usr/lib').filter((path) => path.endsWith('-linux-gnu'))];
  return libraries
    .filter((folder) => existsSync(folder))
    .flatMap(within)
    .map((folder) => `${folder}/MiniBrowser`)
    .find((path) => path.includes('webkit') && existsSync(path));
}

async function freeOrigin(): Promise<URL> {
  const site = await serve('.');
  site.close();
  return new URL(site.origin);
}

export class WebKitLauncher implements BrowserLauncher {
  readonly name = 'WebKit';
  readonly type = 'webkit';
  readonly concurrency = 1;
  #driver?: ChildProcess;
  #base = '';
  #active?: string;

  /** Sends one WebDriver command. */
  async command(path: string, body?: object, method = body ? 'POST' : 'GET'): Promise<unknown> {
    const response = await fetch(this.#base + path, { method, body: body && JSON.stringify(body) });
    const { value } = (await response.json()) as { value: unknown };
    if (!response.ok) throw new Error(`WebDriver ${path}: ${JSON.stringify(value)}`);
    return value;
  }

  async initialize(): Promise<void> {
    const binary = findMiniBrowser();
    if (!binary) throw new Error('WebKit is missing. On Debian: apt-get install webkit2gtk-driver xvfb xauth');
    const { origin, port } = await freeOrigin();
    const args = ['-a', '-s', '-screen 0 1400x1100x24', 'WebKitWebDriver', '--host=127.0.0.1', `--port=${port}`];
    // In a group of its own, so that the display and the browser end with it.
    this.#driver = spawn('xvfb-run', args, { detached: true, stdio: 'ignore' });
    process.once('exit', () => this.#end());
    this.#base = origin;
    for (let tries = 0; tries < STARTING_TRIES && !(await this.command('/status').catch(() => false)); tries++) {
      await sleep(100);
    }
    const capabilities = {
      alwaysMatch: { 'webkitgtk:browserOptions': { binary, args: ['--automation', '--geometry=1200x950'] } },
    };
    const { sessionId } = (await this.command('/session', { capabilities })) as { sessionId: string };
    this.#base += `/session/${sessionId}`;
  }

  async stop(): Promise<void> {
    await this.command('', undefined, 'DELETE').catch(() => undefined);
    this.#end();
  }

  async startSession(id: string, url: string): Promise<void> {
    this.#active = id;
    await this.command('/url', { url });
  }

  isActive(id: string): boolean {
    return this.#active === id;
  }

  async stopSession(): Promise<object> {
    await this.command('/url', { url: 'about:blank' });
    this.#active = undefined;
    return {};
  }

  async getBrowserUrl(): Promise<string> {
    return (await this.command('/url')) as string;
  }

  startDebugSession(): Promise<void> {
    return Promise.reject(new Error('Debug in Chromium or Firefox.'));
  }

  #end(): void {
    if (this.#driver?.pid && this.#driver.exitCode === null) process.kill(-this.#driver.pid);
    this.#driver = undefined;
  }
}
