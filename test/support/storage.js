/** A stand-in for `localStorage`. Its `fault` makes it throw: `broken` at every call, `full` at every write. */
export function memoryStorage(entries = {}) {
  const map = new Map(Object.entries(entries));
  const check = (...faults) => {
    if (faults.includes(storage.fault)) throw new Error(storage.fault);
  };
  const storage = {
    map,
    fault: undefined,
    getItem: (key) => (check('broken'), map.get(key) ?? null),
    setItem: (key, value) => void (check('broken', 'full'), map.set(key, value)),
    removeItem: (key) => void (check('broken'), map.delete(key)),
    key: (index) => (check('broken'), [...map.keys()][index] ?? null),
    get length() {
      check('broken');
      return map.size;
    },
  };
  return storage;
}
