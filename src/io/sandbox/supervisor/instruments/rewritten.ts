// Puts in the scripts that were rewritten for a job. They are no change of the developer's, so git must not see one.
import { shellWord } from '../../../../core/shell/quote.ts';
import { INSTRUMENTS } from '../../protocol.ts';
import type { Job } from '../../types.ts';
import { onPath, put, stage } from '../files.ts';

/** Comes first on PATH, after the fakes. */
export const GIT_FOLDER = `${INSTRUMENTS}/job/git`;
const LOOKS_AT_FILES = ['status', 'diff', 'ls-files', 'add', 'commit', 'stash', 'describe'];

/** Reading git's index makes the sandbox copy the whole project, so that waits until the hook does it too. */
export function installRewritten({ rewritten = [], projectPath }: Job, searchPath: string): void {
  stage(rewritten);
  const git = onPath('git', searchPath);
  if (!git || rewritten.length === 0) return;
  const hide = [
    git,
    '-C',
    projectPath,
    'update-index',
    '--assume-unchanged',
    '--',
    ...rewritten.map(({ path }) => path),
  ];
  const script = `#!/bin/sh
case " $* " in ${LOOKS_AT_FILES.map((word) => `*' ${word}'*`).join(' | ')})
  [ -e ${GIT_FOLDER}/done ] || { ${hide.map(shellWord).join(' ')} 2>/dev/null; : >${GIT_FOLDER}/done; }
esac
exec ${shellWord(git)} "$@"
`;
  put(`${GIT_FOLDER}/git`, script, 0o755);
}
