import { ARENA, reserve } from '../shared/arena';
import { convolveRows, Layer, poolRows, weightBytesOf } from './convolution';
import { cutRow, Picture, Strip } from './picture';
import { BORDER_ROWS, Tensor } from './tensor';

/*
 * Runs the screenshot reader's network down one strip of a picture, a little at a time. tools/screenshot/train.py has the
 * same layers, and says what the outputs mean.
 *
 *   weights | picture | two tensors, which take turns as a layer's input and its output
 */

const LAYERS: usize = memory.data<u8>([
  16, 4, 4, 2, 32, 3, 3, 2, 32, 3, 3, 1, 64, 3, 3, 2, 64, 3, 3, 1, 128, 1, 1, 1, 96, 5, 1, 1, 96, 5, 1, 1, 32, 1, 1, 1,
]);
const LAYER_COUNT: u32 = 9;
/** From this layer on, each row is one pixel wide. */
const FIRST_ROW_LAYER: u32 = 6;
const STRIP_WIDTH: u32 = 104;
const INPUT_CHANNELS: u32 = 4;
/** No tensor takes more than this for each row of the strip. */
const MOST_ROW_BYTES: u32 = 2048;

const picture = changetype<Picture>(memory.data(offsetof<Picture>()));
const strip = changetype<Strip>(memory.data(offsetof<Strip>()));
let input = changetype<Tensor>(memory.data(offsetof<Tensor>()));
let output = changetype<Tensor>(memory.data(offsetof<Tensor>()));
/** The layer that is being worked out; -1 while the strip is being cut. */
let depth: i32 = 0;
let weights: usize = 0;
let row: u32 = 0;

function layerAt(index: u32): Layer {
  return changetype<Layer>(LAYERS + index * offsetof<Layer>());
}

function inputsOf(index: u32): u32 {
  return index ? layerAt(index - 1).outputs : INPUT_CHANNELS;
}

/** Makes room for a picture, and gives the address for its pixels. Also makes room for the weights, as the host stores them. */
export function openPicture(width: i32, height: i32): usize {
  picture.pixels = ARENA;
  for (let index: u32 = 0; index < LAYER_COUNT; index++)
    picture.pixels += weightBytesOf(layerAt(index), inputsOf(index));
  picture.width = width;
  picture.height = height;
  reserve(picture.pixels + ((width * height) << 2));
  return picture.pixels;
}

/** Turns the stored weights into floats. Each layer's are its biases and each output's scale as floats, then its kernel as bytes. */
export function unpackWeights(stored: usize): void {
  let to = ARENA;
  for (let index: u32 = 0; index < LAYER_COUNT; index++) {
    const outputs: u32 = layerAt(index).outputs;
    const end = to + weightBytesOf(layerAt(index), inputsOf(index));
    const scales = stored + (outputs << 2);
    memory.copy(to, stored, outputs << 2);
    to += outputs << 2;
    stored += outputs << 3;
    for (let count: u32 = 0; to < end; to += 4, count++)
      store<f32>(to, (load<i8>(stored++) as f32) * load<f32>(scales + ((count % outputs) << 2)));
  }
}

/** `rows` is a multiple of 16. */
export function beginStrip(left: f32, top: f32, scale: f32, rows: u32): void {
  strip.left = left;
  strip.top = top;
  strip.scale = scale;
  const bytes = (rows + 16 * BORDER_ROWS) * MOST_ROW_BYTES;
  input.start = (picture.pixels + ((picture.width * picture.height) << 2) + 63) & ~63;
  output.start = input.start + bytes;
  reserve(output.start + bytes);
  output.reshape(rows, STRIP_WIDTH, INPUT_CHANNELS);
  depth = -1;
  row = 0;
  weights = ARENA;
}

function passOn(rows: u32, width: u32, channels: u32): void {
  const finished = output;
  output = input;
  input = finished;
  output.reshape(rows, width, channels);
}

function openLayer(layer: Layer): void {
  if (depth == FIRST_ROW_LAYER) {
    passOn(output.rows, 1, output.channels);
    poolRows(input, output);
  }
  passOn(output.rows / layer.stride, output.width / layer.stride, layer.outputs);
  row = 0;
}

/** Works out two more rows. False once the last layer is done. */
export function step(): bool {
  const isLast = depth == LAYER_COUNT - 1;
  if (depth < 0) for (let next = row; next < row + 2; next++) cutRow(picture, strip, output, next);
  else convolveRows(layerAt(depth), weights, input, output, row, isLast ? -Infinity : 0);
  if ((row += 2) < output.rows) return true;
  if (isLast) return false;
  if (depth >= 0) weights += weightBytesOf(layerAt(depth), input.channels);
  openLayer(layerAt(++depth));
  return true;
}

/** The address of the last layer's outputs for one of its rows. */
export function outputsAt(index: u32): usize {
  return output.pixelAt(index, 0);
}
