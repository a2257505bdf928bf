import { encodeDeal } from '../../src/games/freecell/solver/encoding.js';
import { compile } from '../build/wasm.js';

type Constant = { readonly value: number };
type Layout = 'LANES' | 'DEPTHS' | 'CHANCE_COUNTS' | `${'ROOM' | 'PROGRESS' | 'NEEDED' | 'CHANCE'}_ROWS` | 'OUTPUT_ROW';

/** The exports of assembly/freecell/training.ts. */
interface Training extends Record<Layout | 'INPUT' | 'WEIGHTS' | 'ROWS', Constant> {
  reloadNetwork(network: number): void;
  readonly nodes: Constant;
  readonly expansions: Constant;
  begin(isShort: boolean, nodeLimit: number, memoryLimit: number): void;
  run(steps: number): number;
  searchBeam(moves: number, width: number, moveLimit: number): number;
  winnerIndex(): number;
  parentAt(index: number): number;
  depthAt(index: number): number;
  countSiblings(index: number): number;
  listSiblingRows(index: number, sibling: number): number;
  listRows(index: number): number;
}

const PAGES = 512;
/** Listing a position's moves takes about as long as making this many children. */
const NODES_PER_EXPANSION = 2;

/** A window into the search, for training. */
export class Probe {
  private constructor(
    readonly search: Training,
    private readonly buffer: ArrayBuffer,
  ) {}

  static async open(): Promise<Probe> {
    const memory = new WebAssembly.Memory({ initial: PAGES, maximum: PAGES });
    const { instance } = await WebAssembly.instantiate(await compile('freecell/training', ['--use', 'TRAINING=1']), {
      env: { memory },
    });
    return new Probe(instance.exports as unknown as Training, memory.buffer);
  }

  /** Replaces one of the two networks. */
  useWeights(weights: ArrayLike<number>, network: number): void {
    const target = new Int16Array(this.buffer, this.search.WEIGHTS.value);
    target.set(weights, network * weights.length);
    this.search.reloadNetwork(network);
  }

  /** What the verdict on the deal costs, in the time of one node. It gives up after about `limit` nodes. */
  costOfVerdict(limit: number): number {
    this.search.begin(false, limit, this.buffer.byteLength);
    while (!this.search.run(limit));
    return this.search.nodes.value + NODES_PER_EXPANSION * this.search.expansions.value;
  }

  deal(number: number, cells: number): void {
    new Uint8Array(this.buffer, this.search.INPUT.value).set(encodeDeal(number, cells));
  }

  rowsOf(node: number): Uint16Array {
    return this.#rows(this.search.listRows(node));
  }

  /** The rows of the other positions that a node's parent reaches by a compound move. */
  siblingRowsOf(node: number): Uint16Array[] {
    const list = (_: unknown, sibling: number): Uint16Array => this.#rows(this.search.listSiblingRows(node, sibling));
    return Array.from({ length: this.search.countSiblings(node) }, list).filter(({ length }) => length);
  }

  #rows(length: number): Uint16Array {
    return new Uint16Array(this.buffer, this.search.ROWS.value, length).slice();
  }

  /** The nodes of the last win, without the root and the won position. */
  winningPath(): number[] {
    const { search } = this;
    const path: number[] = [];
    for (let node = search.winnerIndex(); node > 0; node = search.parentAt(node)) path.unshift(node);
    return path.slice(0, -1);
  }
}
