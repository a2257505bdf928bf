import { Tensor } from './tensor';

/** The host's picture, as RGBA bytes. */
export class Picture {
  pixels!: usize;
  width!: i32;
  height!: i32;

  /** Past its edges, a picture goes on as its nearest pixel. */
  colourAt(x: i32, y: i32): v128 {
    const index = min(max(y, 0), this.height - 1) * this.width + min(max(x, 0), this.width - 1);
    const bytes = v128.load32_zero(this.pixels + (index << 2));
    return f32x4.convert_i32x4_s(i32x4.extend_low_i16x8_u(i16x8.extend_low_i8x16_u(bytes)));
  }

  /** The mean colour round a point, by a triangular filter that reaches so far. */
  colourNear(x: f32, y: f32, reach: f32): v128 {
    let sum = f32x4.splat(0);
    let total: f32 = 0;
    for (let row = ceil(y - reach); row < y + reach; row++) {
      for (let column = ceil(x - reach); column < x + reach; column++) {
        const weight = (reach - abs(row - y)) * (reach - abs(column - x));
        sum = f32x4.add(sum, f32x4.mul(this.colourAt(column as i32, row as i32), f32x4.splat(weight)));
        total += weight;
      }
    }
    return f32x4.div(sum, f32x4.splat(total));
  }
}

/** A strip of the picture: its top left corner, and how many of the picture's pixels make one of the network's. */
export class Strip {
  left!: f32;
  top!: f32;
  scale!: f32;
}

/** Fills one row of the network's input: colours from -1 to 0, and as a fourth channel the place across the strip. */
export function cutRow(picture: Picture, strip: Strip, input: Tensor, row: u32): void {
  const y = strip.top + ((row as f32) + 0.5) * strip.scale - 0.5;
  for (let x: u32 = 0; x < input.width; x++) {
    const colour = picture.colourNear(strip.left + ((x as f32) + 0.5) * strip.scale - 0.5, y, max<f32>(strip.scale, 1));
    const levels = f32x4.sub(f32x4.mul(colour, f32x4.splat(1.0 / 255)), f32x4.splat(1));
    v128.store(input.pixelAt(row, x), f32x4.replace_lane(levels, 3, (x as f32) / (input.width as f32) - 0.5));
  }
}
