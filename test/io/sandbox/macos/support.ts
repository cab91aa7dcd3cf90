import { afterAll, beforeAll } from 'vitest';
import { forMacBash, macArgv } from '../../../../src/io/sandbox/macos/rewrite.ts';
import { createSandbox } from '../../../../src/io/sandbox/sandbox.ts';
import { PROJECT_PATH } from '../../../../src/io/sandbox/types.ts';
import { writeRepository } from '../../../support/repository.ts';
import { openSession } from '../support.ts';

/** One sandbox for a file's tests, which runs an inline command or a script on the model of macOS. */
export function useMac() {
  let session: Awaited<ReturnType<typeof openSession>>;
  beforeAll(async () => {
    const files = { 'hook.sh': { content: '', mode: '755' }, 'lib.sh': '', notes: 'one\ntwo\n' };
    session = await openSession(createSandbox({ sandbox: 'bubblewrap' }), writeRepository(files));
  });
  afterAll(() => session.close());

  const command = (code, job = {}) =>
    session.sh('', { platform: 'macos', ...job }, { argv: macArgv(['/bin/sh', '-c', code]), stdin: '' });
  const staged = (file, text) => ({ path: `${PROJECT_PATH}/${file}`, content: forMacBash(text, file), replace: true });
  return {
    command,
    script: (text, library = '') =>
      command('./hook.sh', { rewritten: [staged('hook.sh', text), staged('lib.sh', library)] }),
    onLinux: (code) => session.sh(code),
  };
}
