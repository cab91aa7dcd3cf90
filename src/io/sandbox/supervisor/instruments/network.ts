import { existsSync } from 'node:fs';
import { keepOpen } from '../processes.ts';

/** A lookup by name, a closed port and an address with no route. The counters belong to the sandbox's own network. */
const FAILED_CONNECTION = /NoPorts|AttemptFails|OutNoRoutes/;

/** Gives a test of whether a connection has failed since it was last called. */
export function watchNetwork(): () => boolean {
  const counters = ['/proc/net/snmp', '/proc/net/snmp6'].filter((file) => existsSync(file)).map(keepOpen);
  const read = (): string => counters.map((each) => each()).join('');
  let last = read();
  return () => {
    const before = last;
    last = read();
    return last !== before && countFailures(last) > countFailures(before);
  };
}

/** In `snmp` a line of names is followed by a line of values. In `snmp6` each line has one of each. */
export function countFailures(counters: string): number {
  const rows = counters.split('\n').map((line) => line.split(/\s+/));
  const counts = rows.flatMap((row, index) =>
    row.map((name, column) => {
      if (!FAILED_CONNECTION.test(name)) return 0;
      return Number(row[0]?.endsWith(':') ? rows[index + 1]?.[column] : row[1]) || 0;
    }),
  );
  return counts.reduce((sum, count) => sum + count, 0);
}
