import { type Duplex, finished } from 'node:stream';

/** Makes two connections one. It ends them and never resets one, since HTTP/2 takes many resets for an attack. */
export function join(one: Duplex, other: Duplex): void {
  for (const [from, to] of [
    [one, other],
    [other, one],
  ] as const) {
    from.on('error', () => {}).pipe(to);
    finished(from, () => to.unpipe(from).end().resume());
  }
}
