import { existsSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { Browser as Download, getInstalledBrowsers, install } from '@puppeteer/browsers';
import { PUPPETEER_REVISIONS } from 'puppeteer-core/internal/revisions.js';
import puppeteer, { type Browser } from 'puppeteer-core';

const CHROMIUM_NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];
const CHROMIUM_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  ...['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'].map((name) =>
    join(process.env[name] ?? '', 'Google/Chrome/Application/chrome.exe'),
  ),
];
const DOWNLOADS = resolve('build/browsers');
const IS_ROOT = process.getuid?.() === 0;

/** Chromium refuses its sandbox to root. The tests need nothing but the loopback address. */
export const CHROMIUM_ARGS: string[] = ['--disable-background-networking', ...(IS_ROOT ? ['--no-sandbox'] : [])];

/** Each new window would load two pages for its address bar, and draw through an emulated graphics card. That doubles a test's time. */
export const TEST_ARGS = ['--disable-gpu', '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup'];

export function findProgram(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
}

async function download(): Promise<string | undefined> {
  console.error(`Downloading Chrome for Testing into ${DOWNLOADS}…`);
  const options = { browser: Download.CHROME, buildId: PUPPETEER_REVISIONS.chrome, cacheDir: DOWNLOADS };
  return (await install(options).catch(() => undefined))?.executablePath;
}

/** An installed Chrome or Chromium, or else one that it downloads into the clone. */
export async function findChromium(): Promise<string> {
  const path =
    process.env.CHROME_PATH ??
    findProgram(...CHROMIUM_NAMES) ??
    CHROMIUM_PLACES.find((place) => existsSync(place)) ??
    (await getInstalledBrowsers({ cacheDir: DOWNLOADS })).at(0)?.executablePath ??
    (await download());
  if (path && existsSync(path)) return path;
  throw new Error(
    'No Chrome or Chromium was found, and none could be downloaded. Install Google Chrome, or on Debian run ' +
      '`sudo apt-get install chromium`, or set CHROME_PATH to the program.',
  );
}

export const launchChromium = async (...flags: string[]): Promise<Browser> =>
  puppeteer.launch({ executablePath: await findChromium(), args: [...CHROMIUM_ARGS, ...flags] });
