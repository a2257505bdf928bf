/** A game's WebAssembly, in base64. The build writes this module into the game's `solver` folder. */
declare module '*/binary.js' {
  export const BINARY: string;
  /** The fair player, in a game with face-down cards. */
  export const FAIR_BINARY: string;
}
