// Makes chosen commands, such as `npm test`, pass or fail without running.
import { rmSync } from 'node:fs';
import { groupBy } from '../../../../core/collections.ts';
import { shellWord } from '../../../../core/shell/quote.ts';
import { INSTRUMENTS } from '../../protocol.ts';
import type { FakeCommand } from '../../types.ts';
import { onPath, put, succeeds } from '../files.ts';

/** Comes first on PATH. */
export const FAKE_PROGRAMS = `${INSTRUMENTS}/job/fakes`;

export function installFakeCommands(commands: FakeCommand[], searchPath: string): void {
  for (const group of groupBy(commands, ({ words }) => words[0])) {
    const [program = ''] = group[0].words;
    // The longest match wins.
    const cases = group
      .toSorted((a, b) => b.words.length - a.words.length)
      .map(({ words, exitCode, stdout }) => {
        const start = shellWord(['', ...words.slice(1), ''].join(' '));
        return `  ${start}*) printf %s ${shellWord(stdout)}; exit ${exitCode} ;;\n`;
      });
    const isPath = program.includes('/');
    const real = isPath ? undefined : onPath(program, searchPath);
    const otherwise = real ? `exec ${shellWord(real)} "$@"` : 'exit 0';
    const file = isPath ? program : `${FAKE_PROGRAMS}/${program}`;
    succeeds(() => {
      rmSync(file, { force: true });
      put(file, `#!/bin/sh\ncase " $* " in\n${cases.join('')}esac\n${otherwise}\n`, 0o755);
    });
  }
}
