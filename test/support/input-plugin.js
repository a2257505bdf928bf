/* Gives the browser tests a real mouse and keyboard: Puppeteer's in Chromium and Firefox, WebDriver's in WebKit. */
const WEBDRIVER_KEYS = {
  Tab: '\ue004',
  Enter: '\ue007',
  Shift: '\ue008',
  Control: '\ue009',
  Escape: '\ue00c',
  F2: '\ue032',
  F3: '\ue033',
  F4: '\ue034',
  ArrowLeft: '\ue012',
  ArrowUp: '\ue013',
  ArrowRight: '\ue014',
  ArrowDown: '\ue015',
};

async function viaPuppeteer({ mouse, keyboard }, [action, first, second]) {
  if (action === 'move') await mouse.move(first, second);
  else if (action === 'down' || action === 'up') await mouse[action]({ button: first ? 'right' : 'left' });
  else await keyboard[action === 'keyDown' ? 'down' : 'up'](first);
}

function viaWebDriver(launcher, [action, first, second]) {
  const source = action.startsWith('key')
    ? { type: 'key', id: 'keys', actions: [{ type: action, value: WEBDRIVER_KEYS[first] ?? first }] }
    : {
        type: 'pointer',
        id: 'mouse',
        actions: [
          action === 'move'
            ? { type: 'pointerMove', x: first, y: second, duration: 0 }
            : { type: action === 'down' ? 'pointerDown' : 'pointerUp', button: first ?? 0 },
        ],
      };
  return launcher.command('/actions', { actions: [source] });
}

export const inputPlugin = {
  name: 'real-input',
  async executeCommand({ command, payload, session: { browser, id } }) {
    if (command !== 'input') return undefined;
    for (const step of payload) {
      await (browser.type === 'webkit' ? viaWebDriver(browser, step) : viaPuppeteer(browser.getPage(id), step));
    }
    return true;
  },
};
