import { checkPictureSize, FreecellError } from '../../../core/errors.js';
import type { Work } from '../../../solver/slices.js';

/** RGBA pixels, row by row, as in an `ImageData`. */
export interface Picture {
  readonly data: Uint8ClampedArray | Uint8Array;
  readonly width: number;
  readonly height: number;
}

/** A larger picture is shrunk first. Its cards are then still wider than the network needs. */
export const MOST_PIXELS_READ = 4_200_000;

export function checkPicture({ data, width, height }: Picture): void {
  checkPictureSize(width, height);
  const hasSides = [width, height].every((side) => Number.isInteger(side) && side > 0);
  if (!hasSides || !ArrayBuffer.isView(data) || data.BYTES_PER_ELEMENT !== 1 || data.length !== width * height * 4)
    throw new FreecellError('bad-picture', 'A picture needs a width, a height, and four bytes of data for each pixel.');
}

/** The picture, made smaller by a whole factor if it is large. */
export function* shrunk(picture: Picture): Work<Picture> {
  const factor = Math.ceil(Math.sqrt((picture.width * picture.height) / MOST_PIXELS_READ));
  if (factor === 1) return picture;
  const [width, height] = [Math.floor(picture.width / factor), Math.floor(picture.height / factor)];
  const data = new Uint8ClampedArray(width * height * 4);
  for (let y = 0; y < height; y++) {
    const sums = new Float32Array(width * 4);
    for (let line = y * factor; line < (y + 1) * factor; line++) {
      for (let x = 0; x < width * factor; x++) {
        const from = (line * picture.width + x) * 4;
        const to = Math.floor(x / factor) * 4;
        for (let channel = 0; channel < 3; channel++) sums[to + channel] += picture.data[from + channel] / factor ** 2;
      }
    }
    data.set(sums, y * width * 4);
    yield;
  }
  return { data, width, height };
}
