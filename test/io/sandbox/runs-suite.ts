import { afterAll, beforeAll, expect, test } from 'vitest';
import { createSandbox } from '../../../src/io/sandbox/sandbox.ts';
import { PROJECT_PATH } from '../../../src/io/sandbox/types.ts';
import { writeRepository } from '../../support/repository.ts';
import { jobOf, openSession, shell } from './support.ts';

/** How one run starts, ends and is measured. */
export function testRuns(backend) {
  const sandbox = createSandbox({ sandbox: backend });
  let session: Awaited<ReturnType<typeof openSession>>;
  beforeAll(async () => {
    const files = { kept: 'kept', plain: { content: 'echo hi', mode: '755' }, locked: '#!/bin/sh\n' };
    session = await openSession(sandbox, writeRepository(files));
  });
  afterAll(() => session.close());

  test('gives exit, output and its own variables', async () => {
    const run = await session.sh('cat; echo "$A" >&2; exit 2', {}, { stdin: 'héllo', env: { A: 'a' } });
    expect(run).toMatchObject({ ending: 'exit', exitCode: 2, stdout: 'héllo', stderr: 'a\n' });
    expect(await session.sh('kill -9 $$')).toMatchObject({ ending: 'signal', signal: 'SIGKILL', exitCode: null });
  });

  test('has sockets for its standard streams', async () => {
    expect((await session.sh('test -S /dev/stdin -a -S /dev/stdout -a -S /dev/stderr')).exitCode).toBe(0);
  });

  test.each([
    ['./gone', 'ENOENT'],
    ['./locked', 'EACCES'],
    ['./plain', 'ENOEXEC'],
  ])('does not start %s', async (program, reason) => {
    const [run] = await session.run(jobOf([shell('', { argv: [program] })]));
    expect(run).toMatchObject({ ending: 'not-started', stderr: reason });
  });

  test('need not read a large input', async () => {
    expect((await session.sh('exit 2', {}, { stdin: 'x'.repeat(5e6) })).exitCode).toBe(2);
  });

  test('is cut off at its limit, with what it printed', async () => {
    const run = await session.sh('echo early; sleep 60', {}, { limitMs: 300 });
    expect(run).toMatchObject({ ending: 'cut-off', stdout: 'early\n' });
    expect(run.ms).toBeGreaterThanOrEqual(300);
  });

  test('waits only briefly for a child that holds its output', async () => {
    const run = await session.sh('(sleep 0.1; echo soon; sleep 5; echo late) & exit 2');
    expect(run).toMatchObject({ ending: 'exit', exitCode: 2, stdout: 'soon\n' });
  });

  test('counts the CPU time of its descendants', async () => {
    const run = await session.sh(`sh -c 'node -e "while (process.cpuUsage().user < 200000);"; :'; :`);
    expect(run.cpuMs).toBeGreaterThanOrEqual(180);
  });

  test('shares its writes with the launches of its own job', async () => {
    const [, reader] = await session.run(jobOf([shell('touch flag'), shell('until [ -e flag ]; do sleep 0.02; done')]));
    expect(reader.exitCode).toBe(0);
  });

  test('gets the files of its job, where there is room for them', async () => {
    const file = (name, replace = false) => ({ path: `${PROJECT_PATH}/${name}`, content: name, replace });
    const files = [{ ...file('kept'), content: 'other' }, file('a/b'), file('plain', true), file('kept/below')];
    const run = await session.sh('cat kept a/b plain', { files, cwd: `${PROJECT_PATH}/kept` });
    expect(run.stdout).toBe('kepta/bplain');
    expect((await session.sh('cat plain a/b')).stdout).toBe('echo hi');
  });
}

/** A project that is too large to copy at once must still look whole. */
export function testLargeProject(backend) {
  const sandbox = createSandbox({ sandbox: backend });
  const files = Array.from({ length: 900 }, (_, n) => [`src/part${n % 3}/file${n}.txt`, `text ${n}\n`]);
  const folder = writeRepository({ ...Object.fromEntries(files), 'large.bin': 'x'.repeat(5e6) });

  test.each([
    ['cat src/part2/file899.txt', 'text 899'],
    ['find src -type f | wc -l', '900'],
    ['git ls-files | wc -l; git status --short', '901'],
    ['git ls-tree -r HEAD | wc -l', '901'],
    ['wc -c <large.bin', '5000000'],
    ['cd src/part1 && pwd -P', `${PROJECT_PATH}/src/part1`],
  ])('looks whole to %s', async (script, output) => {
    const session = await openSession(sandbox, folder);
    const run = await session.sh(script).finally(session.close);
    expect(run.stdout.trim()).toBe(output);
  });
}
