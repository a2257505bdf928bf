const PAGE_BITS: usize = 16;
const ALIGNMENT: usize = 64;

/** Where the memory of a stage starts. Each stage lays out its own over that of the last. */
export const ARENA: usize = (__heap_base + ALIGNMENT - 1) & ~(ALIGNMENT - 1);

/** Grows memory up to `end`. False if the host's limit, or the machine, does not allow it. */
export function reserve(end: usize): bool {
  const lacking = (((end + (1 << PAGE_BITS) - 1) >> PAGE_BITS) as i32) - memory.size();
  return lacking <= 0 || memory.grow(lacking) >= 0;
}
