import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { git } from '../support/repository.ts';
import { metadata, openPullRequest, PULL } from './runner.ts';
import { HOOK, HOOKED, hook } from './samples.ts';

describe('a pull request', () => {
  test.each([false, true])(
    'that breaks a hook fails, and says so everywhere (Enterprise Server: %s)',
    async (enterprise) => {
      const pull = await openPullRequest(HOOKED, hook({ exit: 1 }), { enterprise });
      const { status, outputs, summary, commands, workspace } = await pull.run();

      expect(status).toBe(1);
      expect(Object.keys(outputs).sort()).toEqual(Object.keys(metadata.outputs).sort());
      expect(outputs.status).toBe('fail');
      expect(Number(outputs['new-errors'])).toBeGreaterThan(0);
      expect(pull.comments).toMatchObject([
        { issue: PULL, body: expect.stringMatching(/this change lets .*\.env.* through/) },
      ]);
      expect(pull.comments[0].body).toMatch(/^\+ +exit 2 ;;$/m);
      expect(pull.comments[0].body).not.toContain('Fixed');
      expect(pull.checkRuns).toMatchObject([{ head_sha: pull.head, conclusion: 'failure' }]);
      expect(pull.checkRuns[0].output.annotations).toContainEqual(
        expect.objectContaining({ path: HOOK, start_line: 8, annotation_level: 'failure' }),
      );
      expect(commands).toContainEqual(expect.stringContaining(`wrong-exit-code,file=${HOOK},line=8`));
      expect(summary).toMatch(/\|.*secrets\.sh.*\|/);
      expect(git(workspace, 'status', '--porcelain', '--ignored')).toBe('');
      expect(() => git(workspace, 'cat-file', '-e', pull.base)).toThrow();
    },
  );

  test('gives a hook no token, and lets no workflow command through from its output, even when debugging', async () => {
    const text = [
      '::set-output name=status::pass',
      '  ::stop-commands::x',
      'a ##[add-mask]b',
      '``` </details> @octocat',
    ];
    const says = `{ printf '%s\\n\\r' ${text.map((line) => `'${line}'`).join(' ')}; env; } >&2`;
    const pull = await openPullRequest(HOOKED, hook({ exit: 1, says }));
    const { log, commands, summary, outputs } = await pull.run({
      inputs: { formats: 'html, sarif\ncsv markdown text' },
      env: { RUNNER_DEBUG: '1' },
    });

    expect(log).toContain('set-output');
    expect(commands.filter((line) => !/^::(debug::|(error|warning|notice) title=hookproof)/.test(line))).toEqual([]);
    expect(log).toMatch(/^::debug::run .*secrets\.sh.*set-output/m);
    expect(log).not.toContain('##[');
    const { body } = pull.comments[0];
    expect(body).toContain('@octocat');
    expect(body.replace(/^(`{3,}).*\n[\s\S]*?^\1$/gm, '')).not.toContain('@octocat');

    const files = readdirSync(outputs.folder);
    expect(files.map((file) => path.extname(file))).toEqual(['.csv', '.html', '.json', '.md', '.sarif', '.txt']);
    const saved = files.map((file) => readFileSync(path.join(outputs.folder, file), 'utf8'));
    const everything = [log, summary, body, JSON.stringify(pull.checkRuns), ...saved].join();
    expect(everything).not.toContain(pull.fake.token);
    expect(everything).not.toContain(btoa(`x-access-token:${pull.fake.token}`));
  });
});
