/* Reads a screenshot's file in a browser. */
import { imageDimensionsFromData } from 'image-dimensions';
import { checkPictureSize, FreecellError } from '../../../core/errors.js';
import type { ScreenshotReading } from '../../description.js';
import { MOST_PIXELS_READ } from './picture.js';
import { type Area, examine } from './read.js';

/** A picture's size stands within so many bytes of its file's start. */
const HEADER_BYTES = 1 << 20;
const FRAME_COLOUR = '#ff8a00';

function canvasOf(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), {
    width: Math.ceil(width),
    height: Math.ceil(height),
  });
  return canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
}

/** A picture that is too large is refused before it is decoded. One that is merely large is shrunk, since a phone's canvas is small. */
async function decode(file: Blob): Promise<CanvasRenderingContext2D> {
  const stated = imageDimensionsFromData(new Uint8Array(await file.slice(0, HEADER_BYTES).arrayBuffer()));
  if (stated) checkPictureSize(stated.width, stated.height);
  const bitmap = await createImageBitmap(file).catch(() => {
    throw new FreecellError('bad-picture', 'The file is not a picture.');
  });
  checkPictureSize(bitmap.width, bitmap.height);
  const scale = Math.min(Math.sqrt(MOST_PIXELS_READ / (bitmap.width * bitmap.height)), 1);
  const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.max(Math.floor(side * scale), 1));
  const context = Object.assign(canvasOf(width, height), { imageSmoothingQuality: 'high' });
  context.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return context;
}

function cropped(source: HTMLCanvasElement, board: Area, framed: readonly Area[]): HTMLCanvasElement {
  const context = canvasOf(board.width, board.height);
  context.translate(-board.left, -board.top);
  context.drawImage(source, 0, 0);
  Object.assign(context, { strokeStyle: FRAME_COLOUR, lineWidth: board.width / 160 });
  for (const { left, top, width, height } of framed) context.strokeRect(left, top, width, height);
  return context.canvas;
}

export async function readScreenshotFile(file: Blob, signal: AbortSignal): Promise<ScreenshotReading> {
  const context = await decode(file);
  const { canvas } = context;
  const pixels = context.getImageData(0, 0, canvas.width, canvas.height);
  const { position, doubtful, board, doubtfulAreas } = await examine(pixels, signal);
  return { position, doubtful, picture: cropped(canvas, board, doubtfulAreas) };
}
