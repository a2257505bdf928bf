/** The glyphs of the ranks in Roboto Bold (OFL-1.1), as WOFF2 in base64. The build writes the module beside this file. */
export declare const RANK_FONT: string;
