/** A weight is one character, this far above its value, which keeps the text printable and lets it compress well. */
export const WEIGHT_ZERO = 80;

/** Writes networks, one after the other, where the search expects them. */
export function writeNetworks(target: Int16Array, text: string): void {
  for (let index = 0; index < text.length; index++) target[index] = text.charCodeAt(index) - WEIGHT_ZERO;
}
