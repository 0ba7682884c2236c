import { Bench } from 'tinybench';

/**
 * Times a job that returns how much work it did: the fastest of several runs after one to warm up, since a shared
 * machine only ever adds time.
 * Gives that amount, and the amount per second.
 */
export function measure(job, iterations = 5) {
  let amount;
  const bench = new Bench({ time: 0, iterations, warmupTime: 0, warmupIterations: 1, throws: true });
  bench.add('job', () => void (amount = job()), { async: false });
  const [task] = bench.runSync();
  return { amount, rate: amount / (task.result.latency.min / 1000) };
}

export const geometricMean = (values) => values.reduce((product, value) => product * value) ** (1 / values.length);
export const times = (ratio) => `${ratio.toFixed(ratio < 10 ? 2 : 1)}×`;
export const millions = (rate) => (rate / 1e6).toFixed(rate < 1e7 ? 2 : 1);

/** Prints a Markdown table, whose first row is its head. */
export function report(title, rows) {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => String(row[column] ?? '').length)));
  const line = (row) => `| ${widths.map((width, column) => String(row[column] ?? '').padEnd(width)).join(' | ')} |`;
  const [head, ...body] = rows;
  console.log([`\n${title}\n`, ...[head, widths.map((width) => '-'.repeat(width)), ...body].map(line)].join('\n'));
}
