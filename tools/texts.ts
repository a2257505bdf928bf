/* Writes the modules that the source imports from locales/, for the tools that read the source without building it. */
import { generateTexts } from './build/texts.js';

await generateTexts();
