/** assembly/klondike as WebAssembly, in base64. The build writes the module beside this file. */
export declare const BINARY: string;
/** The same for its fair player. */
export declare const FAIR_BINARY: string;
