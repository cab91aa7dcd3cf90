// A test file's suffix says what it needs, and so which project it belongs to. See test/README.md.
import { defineConfig } from 'vitest/config';
import { assetPattern, loadAsset } from './scripts/loaders.ts';

const isRecording = process.env.RECORDED_RUNS === 'record';
const filesEndingIn = (suffix: string): string[] => [`test/**/*${suffix}`, `starter-guard/test/**/*${suffix}`];
const KINDS_WITH_BUNDLE = ['system', 'sandbox', 'ci'];

export default defineConfig({
  plugins: [{ name: 'assets', enforce: 'pre', load: (id) => (assetPattern.test(id) ? loadAsset(id) : undefined) }],
  test: {
    css: true,
    // The default leaves a core free, which on two cores doubles the time.
    maxWorkers: '100%',
    testTimeout: isRecording ? 1_800_000 : 300_000,
    hookTimeout: 300_000,
    // Also the length at which `$name` in a title is cut.
    chaiConfig: { truncateThreshold: 120 },
    globalSetup: ['test/support/temporary-once.ts'],
    setupFiles: isRecording ? ['test/support/recorded/setup.ts'] : [],
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          // Importing the source again for each file would nearly double the time.
          isolate: false,
          unstubEnvs: true,
          restoreMocks: true,
          include: filesEndingIn('.test.ts'),
          exclude: KINDS_WITH_BUNDLE.flatMap((kind) => filesEndingIn(`.${kind}.test.ts`)),
        },
      },
      ...KINDS_WITH_BUNDLE.map((name) => ({
        extends: true as const,
        test: { name, include: filesEndingIn(`.${name}.test.ts`), globalSetup: ['test/support/bundle-once.ts'] },
      })),
    ],
  },
});
