import { Tensor } from './tensor';

/** The shape of one layer of the network. */
export class Layer {
  outputs!: u8;
  height!: u8;
  width!: u8;
  stride!: u8;
}

/** A layer's weights are its biases and then its kernel, by row, column, input and output. */
export function weightBytesOf(layer: Layer, inputs: u32): u32 {
  return ((1 + inputs * layer.height * layer.width) * layer.outputs) << 2;
}

function addProduct(sum: v128, a: v128, b: v128): v128 {
  return f32x4.add(sum, f32x4.mul(a, b));
}

function storeBlock(to: usize, least: v128, a: v128, b: v128, c: v128, d: v128): void {
  v128.store(to, f32x4.pmax(a, least));
  v128.store(to, f32x4.pmax(b, least), 16);
  v128.store(to, f32x4.pmax(c, least), 32);
  v128.store(to, f32x4.pmax(d, least), 48);
}

/**
 * Works out two rows of a layer's output, from `row` on, with no value below `floor`. Sixteen outputs of a pixel and of the
 * one below it are summed at a time, which just fits the registers.
 */
export function convolveRows(layer: Layer, weights: usize, input: Tensor, output: Tensor, row: i32, floor: f32): void {
  const height: i32 = layer.height;
  const stride: i32 = layer.stride;
  const inputRow = input.rowBytes;
  const below = stride * inputRow;
  const kernelRow = input.pixelBytes * layer.width;
  const outputBytes = output.pixelBytes;
  for (let x: i32 = 0; x < (output.width as i32); x++) {
    const corner = input.pixelAt(row * stride - ((height - 1) >> 1), x * stride - ((layer.width - 1) >> 1));
    for (let block: u32 = 0; block < outputBytes; block += 64) {
      let weight = weights + block;
      let a = v128.load(weight);
      let b = v128.load(weight, 16);
      let c = v128.load(weight, 32);
      let d = v128.load(weight, 48);
      let e = a;
      let f = b;
      let g = c;
      let h = d;
      for (let line = corner; line < corner + height * inputRow; line += inputRow) {
        for (let at = line; at < line + kernelRow; at += 4) {
          weight += outputBytes;
          const upper = v128.load32_splat(at);
          const lower = v128.load32_splat(at + below);
          a = addProduct(a, upper, v128.load(weight));
          e = addProduct(e, lower, v128.load(weight));
          b = addProduct(b, upper, v128.load(weight, 16));
          f = addProduct(f, lower, v128.load(weight, 16));
          c = addProduct(c, upper, v128.load(weight, 32));
          g = addProduct(g, lower, v128.load(weight, 32));
          d = addProduct(d, upper, v128.load(weight, 48));
          h = addProduct(h, lower, v128.load(weight, 48));
        }
      }
      storeBlock(output.pixelAt(row, x) + block, f32x4.splat(floor), a, b, c, d);
      storeBlock(output.pixelAt(row + 1, x) + block, f32x4.splat(floor), e, f, g, h);
    }
  }
}

/** Keeps each channel's strongest value in each row. `output` is one pixel wide, and starts as zeros. */
export function poolRows(input: Tensor, output: Tensor): void {
  for (let row: u32 = 0; row < input.rows; row++) {
    const to = output.pixelAt(row, 0);
    for (let x: u32 = 0; x < input.width; x++)
      for (let at: u32 = 0; at < input.pixelBytes; at += 16)
        v128.store(to + at, f32x4.pmax(v128.load(to + at), v128.load(input.pixelAt(row, x) + at)));
  }
}
