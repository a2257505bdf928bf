/** The value below which `share` of the values lie. */
export const quantile = (values: readonly number[], share: number): number =>
  [...values].sort((a, b) => a - b)[Math.min(Math.floor(share * values.length), values.length - 1)];

export const mean = (values: readonly number[]): number => values.reduce((sum, each) => sum + each, 0) / values.length;

export const ms = (value: number): string => `${value.toFixed(value < 10 ? 2 : value < 100 ? 1 : 0)} ms`;

export const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(1)} MB`;

export const spread = (times: readonly number[]): string =>
  `p50 ${ms(quantile(times, 0.5))}, p95 ${ms(quantile(times, 0.95))}, p99 ${ms(quantile(times, 0.99))}, worst ${ms(quantile(times, 1))}`;

export const range = (from: number, to: number): number[] =>
  Array.from({ length: to - from + 1 }, (_, at) => from + at);

export const heading = (text: string): void => console.log(`\n${text}`);

export const row = (label: string, value: string): void => console.log(`  ${label.padEnd(36)} ${value}`);

/** Of the long tasks that a page has had. */
export const sayTasks = (tasks: readonly number[]): string =>
  tasks.length ? `${tasks.length}, the worst ${ms(Math.max(...tasks))}` : 'none';
