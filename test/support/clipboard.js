import { one, open, press } from './table.js';

/** The texts that the game has handed out since the last `offer`. */
export let given;

/** The real sheet and clipboard need permissions that a test cannot grant in every engine. */
export function offer(features) {
  given = [];
  const accept = async (data) => void given.push(data.text ?? data);
  const values = {
    share: features.includes('share') ? accept : undefined,
    clipboard: features.includes('clipboard') ? { writeText: accept } : undefined,
  };
  for (const [name, value] of Object.entries(values))
    Object.defineProperty(navigator, name, { value, configurable: true });
}

export const type = (game, value) => Object.assign(one(game, 'textarea'), { value }).dispatchEvent(new Event('input'));

export async function paste(game, text) {
  await open(game, 'ownGame');
  type(game, text);
  await press(game, 'Open');
}
