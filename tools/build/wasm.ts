import asc from 'assemblyscript/asc';
import binaryen from 'assemblyscript/binaryen';

const FLAGS =
  '-O3 --noAssert --runtime stub --use abort= --enable simd --importMemory --noExportMemory --zeroFilledMemory'.split(
    ' ',
  );
/**
 * Functions up to this many operations are inlined everywhere. Not every engine inlines WebAssembly by itself, and the
 * source cannot ask for it, since Prettier does not parse `@inline`.
 */
const INLINED_SIZE = 110;

/** Compiles one of the entry points in assembly/. */
export async function compile(entry: string, flags: readonly string[] = []): Promise<Uint8Array<ArrayBuffer>> {
  let binary = new Uint8Array();
  const messages = asc.createMemoryStream();
  const { error } = await asc.main([`assembly/${entry}.ts`, '--outFile', 'out.wasm', ...FLAGS, ...flags], {
    stderr: messages,
    writeFile(_name, contents) {
      if (typeof contents !== 'string') binary = new Uint8Array(contents);
    },
  });
  if (error) throw new Error(messages.toString());

  const module = binaryen.readBinary(binary);
  const { SIMD128, BulkMemory, BulkMemoryOpt, MutableGlobals, SignExt, NontrappingFPToInt } = binaryen.Features;
  module.setFeatures(SIMD128 | BulkMemory | BulkMemoryOpt | MutableGlobals | SignExt | NontrappingFPToInt);
  binaryen.setAlwaysInlineMaxSize(INLINED_SIZE);
  // Level 4, which the compiler leaves set, only makes this second pass larger.
  binaryen.setOptimizeLevel(3);
  module.optimize();
  return new Uint8Array(module.emitBinary());
}
