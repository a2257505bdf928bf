/** What one unit of the model's score is worth in the search's integer score. */
const UNIT = 256;
const LARGEST_WEIGHT = 45;
/** The least output weight, and so the finest step of a lane. Finer steps cost bytes and gain nothing. */
const FINEST_STEP = 14;
/** Leaves the linear lane room for what evolution adds to it. */
const LINEAR_STEP = 28;
const MOMENTUM = 0.9;
const SMOOTHING = 0.999;
const DECAY = 0.003;

export const toWeight = (value: number): number =>
  Math.max(-LARGEST_WEIGHT, Math.min(Math.round(value), LARGEST_WEIGHT));

/** A position's score, with what is needed to learn from it. */
export interface Reading {
  readonly rows: Uint16Array;
  readonly sums: Float32Array;
  readonly score: number;
}

/** The evaluator of assembly/freecell/network.ts in floating point, trained with AdamW. Even lanes add, odd lanes subtract, and the first is linear. */
export class Model {
  readonly #weights: Float32Array;
  readonly #gradient: Float32Array;
  readonly #mean: Float32Array;
  readonly #variance: Float32Array;
  #updates = 0;

  /** It starts out knowing only that the rows before `cardRows`, one for each card still out, are bad. */
  constructor(
    rowCount: number,
    readonly lanes: number,
    cardRows: number,
    random: () => number,
  ) {
    const size = rowCount * lanes;
    const prior = (index: number): number => (index % lanes === 0 && index < cardRows * lanes ? 0.15 : 0);
    this.#weights = Float32Array.from({ length: size }, (_, index) => (random() - 0.5) * 0.06 + prior(index));
    this.#gradient = new Float32Array(size);
    this.#mean = new Float32Array(size);
    this.#variance = new Float32Array(size);
  }

  read(rows: Uint16Array): Reading {
    const { lanes } = this;
    const weights = this.#weights;
    const sums = new Float32Array(lanes);
    let score = 0;
    for (let lane = 0; lane < lanes; lane += 2) {
      let adding = 0;
      let subtracting = 0;
      for (let index = 0; index < rows.length; index++) {
        const at = rows[index] * lanes + lane;
        adding += weights[at];
        subtracting += weights[at + 1];
      }
      sums[lane] = adding;
      sums[lane + 1] = subtracting;
      score += (lane ? Math.max(adding, 0) : adding) - Math.max(subtracting, 0);
    }
    return { rows, sums, score };
  }

  /** Notes that the loss grows by `slope` for each unit of this position's score. */
  blame({ rows, sums }: Reading, slope: number): void {
    const { lanes } = this;
    const gradient = this.#gradient;
    for (let lane = 0; lane < lanes; lane++) {
      if (lane && sums[lane] <= 0) continue;
      const push = lane % 2 ? -slope : slope;
      for (let index = 0; index < rows.length; index++) gradient[rows[index] * lanes + lane] += push;
    }
  }

  update(rate: number): void {
    const warmth = Math.sqrt(1 - SMOOTHING ** ++this.#updates) / (1 - MOMENTUM ** this.#updates);
    this.#gradient.forEach((slope, at) => {
      this.#mean[at] += (1 - MOMENTUM) * (slope - this.#mean[at]);
      this.#variance[at] += (1 - SMOOTHING) * (slope * slope - this.#variance[at]);
      const stride = (warmth * this.#mean[at]) / (Math.sqrt(this.#variance[at]) + 1e-3);
      this.#weights[at] -= rate * (stride + DECAY * this.#weights[at]);
    });
    this.#gradient.fill(0);
  }

  /** The rows as the search reads them: each lane scaled to small integers, and its scale in the output row. */
  quantise(): number[] {
    const { lanes } = this;
    const steps = Array.from({ length: lanes }, (_, lane): number => (lane ? FINEST_STEP : LINEAR_STEP));
    this.#weights.forEach((weight, at) => {
      const step = Math.min(Math.ceil((Math.abs(weight) * UNIT) / LARGEST_WEIGHT), LARGEST_WEIGHT);
      steps[at % lanes] = Math.max(steps[at % lanes], step);
    });
    const scaled = Array.from(this.#weights, (weight, at) => toWeight((weight * UNIT) / steps[at % lanes]));
    return [...scaled, ...steps.map((step, lane) => (lane % 2 ? -step : step))];
  }
}
