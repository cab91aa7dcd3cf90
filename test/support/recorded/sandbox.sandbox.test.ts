import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { createSandbox } from '../../../src/io/sandbox/sandbox.ts';
import { PROJECT_PATH } from '../../../src/io/sandbox/types.ts';
import { memoryProject } from '../memory-project.ts';
import { scratchFolder } from '../repository.ts';
import { Recording } from './recording.ts';
import { recordedSandbox } from './sandbox.ts';

const real = createSandbox({});
const SCRIPT = `echo '{"decision":"block"}'; echo Blocked >&2; exit 2`;
const project = memoryProject({ 'hook.sh': SCRIPT });

const jobOf = ({ argv = ['/bin/sh', 'hook.sh'], stdin = '', limitMs = 10_000 } = {}) => ({
  projectPath: PROJECT_PATH,
  cwd: PROJECT_PATH,
  launches: [{ argv, env: {}, stdin, limitMs }],
});

async function run(sandbox, jobs, files = project, machineFiles = undefined) {
  const session = sandbox.open(files, { machineFiles });
  return (await Promise.all(jobs.map(session.run)).finally(session.close)).flat();
}

/** Records the jobs, and loads the file again after `edit` has changed its text. */
async function record(jobs, edit = (text) => text) {
  const [recording, file] = [new Recording(), path.join(scratchFolder(), 'runs.yaml')];
  const runs = await run(recordedSandbox('record', recording, real), jobs);
  recording.save(file);
  writeFileSync(file, edit(readFileSync(file, 'utf8')));
  return { runs, recording: Recording.load(file) };
}

function countingJobs() {
  const jobs = [];
  const open = (...what) => {
    const session = real.open(...what);
    return { ...session, run: (job) => jobs.push(job) && session.run(job) };
  };
  return { jobs, sandbox: { ...real, open } };
}

describe('replay', () => {
  test('gives the runs that recording gave, with no sandbox', async () => {
    const jobs = [
      jobOf(),
      jobOf({ argv: ['/bin/cat'], stdin: ' é\r\n\t\n'.repeat(5000) }),
      jobOf({ argv: ['/bin/cat'], stdin: ' é\r\n\t\n' }),
      jobOf({ argv: ['/bin/sleep', '10'], limitMs: 100 }),
      jobOf({ argv: ['/bin/sh', '-c', 'kill $$'] }),
      jobOf({ argv: ['/no/such/program'] }),
    ];
    const { runs, recording } = await record(jobs);
    expect(runs.map(({ ending }) => ending)).toEqual(['exit', 'exit', 'exit', 'cut-off', 'signal', 'not-started']);
    expect(await run(recordedSandbox('replay', recording, undefined), jobs)).toEqual(runs);
  });

  test('says how to record when a job, a file, a mode or a baseline is new', async () => {
    const sandbox = recordedSandbox('replay', (await record([jobOf()])).recording, undefined);
    const misses = (...what) => expect(run(sandbox, ...what)).rejects.toThrow('npm run test:record');
    await misses([jobOf({ stdin: 'other' })]);
    await misses([jobOf()], project.withChanges({ 'hook.sh': { content: 'exit 0' } }));
    await misses([jobOf()], project.withChanges({ 'hook.sh': { content: SCRIPT, mode: '755' } }));
    await misses([jobOf()], project, { '/etc/guard.sh': { content: '' } });
    expect(await run(sandbox, [jobOf({ limitMs: 5000 })])).toMatchObject([{ exitCode: 2 }]);
  });
});

test('record runs equal jobs only once', async () => {
  const { jobs, sandbox } = countingJobs();
  await run(recordedSandbox('record', new Recording(), sandbox), [jobOf(), jobOf()]);
  expect(jobs).toHaveLength(1);
});

describe('verify', () => {
  test.for([
    ['exit code', 'exitCode: 2', 'exitCode: 1'],
    ['ending', 'exitCode: 2', 'exitCode: 2\n      ending: signal'],
    ['limit', 'exitCode: 2', 'exitCode: 2\n      exceeded: memory'],
    ['JSON answer', '"block"', '"approve"'],
    ['stderr, which is empty', /stderr: \|\s+Blocked/, 'stderr: ""'],
  ])('notices a stale %s', async ([, before, after]) => {
    const { recording } = await record([jobOf()], (text) => text.replace(before, after));
    await expect(run(recordedSandbox('verify', recording, real), [jobOf()])).rejects.toThrow('stale recording');
  });

  test('accepts other wording, and runs only the first job behind a result', async () => {
    const both = [jobOf({ stdin: 'first' }), jobOf({ stdin: 'second' })];
    const { recording } = await record(both, (text) => text.replace('Blocked', 'Denied'));
    const { jobs, sandbox } = countingJobs();
    const runs = await run(recordedSandbox('verify', recording, sandbox), both);
    expect(runs.map(({ stderr }) => stderr)).toEqual(['Denied\n', 'Denied\n']);
    expect(jobs).toEqual([both[0]]);
  });
});
