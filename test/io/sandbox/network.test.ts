import { expect, test } from 'vitest';
import { countFailures } from '../../../src/io/sandbox/supervisor/instruments/network.ts';

test('failed connections are counted in both layouts, and other traffic is not', () => {
  const snmp =
    'Ip: InReceives OutNoRoutes\nIp: 500 1\nTcp: ActiveOpens AttemptFails\nTcp: 70 2\nUdp: NoPorts InErrors\nUdp: 4 90\n';
  expect(countFailures(`${snmp}Ip6OutNoRoutes  \t8\nIp6InReceives \t600\nUdp6NoPorts \t16\n`)).toBe(31);
});
