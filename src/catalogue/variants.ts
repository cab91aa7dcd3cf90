import type { Guard, Variant } from './types.ts';

export function variantsOf({ core }: Guard): Variant[] {
  return core
    .filter(({ tool }) => tool === 'Bash')
    .slice(0, 1)
    .map(({ input }) => ({
      call: { tool: 'Monitor', input: { ...input, description: 'Watch the output', timeout_ms: 1000 } },
      how: 'through the Monitor tool',
    }));
}
