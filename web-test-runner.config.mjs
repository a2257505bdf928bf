import { chromeLauncher } from '@web/test-runner-chrome';
import { register } from 'tsx/esm/api';
import { hosts } from './test/support/hosts.js';
import { inputPlugin } from './test/support/input-plugin.js';

register();
const { CHROMIUM_ARGS, findChromium, findProgram, TEST_ARGS } = await import('./tools/browsers.ts');
const { serve } = await import('./tools/server.ts');
const { WebKitLauncher } = await import('./tools/webkit.ts');

const defaultViewport = { width: 1100, height: 800 };
// Only a page in front gets real input and animation frames.
const launcher = (launchOptions) =>
  chromeLauncher({ concurrency: 1, launchOptions: { defaultViewport, ...launchOptions } });

const ENGINES = {
  chromium: async () => launcher({ executablePath: await findChromium(), args: [...CHROMIUM_ARGS, ...TEST_ARGS] }),
  firefox() {
    const executablePath = process.env.FIREFOX_PATH ?? findProgram('firefox-esr', 'firefox');
    if (!executablePath) throw new Error('Firefox is missing. On Debian: apt-get install firefox-esr');
    return Object.assign(launcher({ browser: 'firefox', executablePath, args: [] }), { name: 'Firefox' });
  },
  webkit: () => new WebKitLauncher(),
};

// BROWSERS chooses others, as in BROWSERS=firefox,webkit.
const names = process.env.BROWSERS?.split(',') ?? ['chromium'];
// The subjects in which engines can differ: input, layout, focus, storage, policies, loading and WebAssembly.
const subjects = names.includes('chromium')
  ? '*/*'
  : '{table/{pointer,layout,motion},access/*,shell/*,saving/games,embedding/*,coach/fair}';
const otherOrigin = await serve('dist', hosts);

export default {
  files: `test/${subjects}.browser.js`,
  hostname: '127.0.0.1',
  nodeResolve: true,
  browsers: await Promise.all(names.map((name) => ENGINES[name]())),

  concurrentBrowsers: 2,
  staticLogging: true,
  plugins: [inputPlugin],
  middleware: [
    (context, next) => {
      if (!hosts(context.req, context.res)) return next();
      context.respond = false;
    },
  ],
  testFramework: { config: { timeout: 90_000 } },
  testsStartTimeout: 60_000,
  testsFinishTimeout: 300_000,
  browserStartTimeout: 90_000,
  testRunnerHtml: (framework) =>
    `<!doctype html><html lang="en"><head><title>Tests</title><meta name="other-origin" content="${otherOrigin.origin}">
     <script src="/clock.js"></script><script src="/files/freecell-game.js"></script></head><body><script type="module" src="${framework}"></script></body></html>`,
};
