/** Rows of pixels, each of some floats. A border of zeros surrounds them, so that a kernel can reach past the edges. */
export class Tensor {
  start!: usize;
  rows!: u32;
  width!: u32;
  channels!: u32;

  get pixelBytes(): u32 {
    return this.channels << 2;
  }

  get rowBytes(): u32 {
    return (this.width + 2) * this.pixelBytes;
  }

  get end(): usize {
    return this.start + (this.rows + 2 * BORDER_ROWS) * this.rowBytes;
  }

  /** Takes a new shape at the same address, with every value zero. */
  reshape(rows: u32, width: u32, channels: u32): void {
    this.rows = rows;
    this.width = width;
    this.channels = channels;
    memory.fill(this.start, 0, this.end - this.start);
  }

  /** `row` may be from -2, and `x` from -1. */
  pixelAt(row: i32, x: i32): usize {
    return this.start + (row + BORDER_ROWS) * this.rowBytes + (x + 1) * this.pixelBytes;
  }
}

export const BORDER_ROWS: u32 = 2;
