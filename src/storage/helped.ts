import { type Records, textIn } from './records.js';

/* The deals and boards on which the player has seen help today. Each is named by a word with no space in it. */

const NAME = 'helped';

export function helpedOn(records: Records, date: string): string[] {
  const fields = records.read(NAME);
  return fields?.date === date ? textIn(fields.deals).split(' ') : [];
}

export function noteHelp(records: Records, date: string, deal: string): void {
  const deals = helpedOn(records, date);
  if (!deals.includes(deal)) records.write(NAME, { date, deals: [...deals, deal].join(' ') });
}
