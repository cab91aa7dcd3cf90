import { defineConfig } from 'vitest/config';
import { assetPattern, loadAsset } from './scripts/loaders.ts';

export default defineConfig({
  plugins: [{ name: 'assets', enforce: 'pre', load: (id) => (assetPattern.test(id) ? loadAsset(id) : undefined) }],
  test: {
    css: true,
    include: ['test/**/*.test.ts', 'starter-guard/test/**/*.test.ts'],
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
