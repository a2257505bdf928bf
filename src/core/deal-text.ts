/* How a pasted text names its deal. */

const LONE_NUMBER = /^[#№]?[\d\s,.-]+$/;
const TWO_DIGIT_MOVES = /\n|(?:^| )\d\d(?: \d\d\b)+/;
const DEAL_IN_ADDRESS = /[?&]deal=([^&#\s]*?)[.,)]*(?=[&#\s]|$)/;

export const HEADING: RegExp = /(?:(?:deal|game|гра|роздача) ?[#№]?|[#№])\s?(\d+(?:[,\s]\d{3}\b)*)\b/i;
export const MOVES_LABEL: RegExp = /^\s*moves\b.*:\s*$/i;
/** A won game says that it was played, to tell it from a solution. */
export const PLAYED_NOTE = '(played)';

/** The deal that a text is nothing but: a number, or a page's address. */
export const loneDeal = (text: string): string | undefined =>
  LONE_NUMBER.test(text) && !TWO_DIGIT_MOVES.test(text) ? text : DEAL_IN_ADDRESS.exec(text)?.[1];

/** The date, if an address names a daily deal. */
export const dateIn = (deal: string): string | undefined => /^daily(?::|%3A)(.*)/i.exec(deal)?.[1];
