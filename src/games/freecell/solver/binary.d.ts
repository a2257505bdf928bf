/** assembly/freecell as WebAssembly, in base64. The build writes the module beside this file. */
export declare const BINARY: string;
