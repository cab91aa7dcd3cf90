import { expect, test } from 'vitest';
import { bash } from '../../src/catalogue/calls.ts';
import { tryCalls } from '../../src/commands/try/try.ts';
import { targetOf, withHook } from '../support/audit.ts';

/** In a plain run the check takes too long by the wall clock, and the run says that it was waiting for a core. */
function busy(sandbox) {
  const open = (...what) => {
    const session = sandbox.open(...what);
    const run = async (job) => {
      if (job.patient) return session.run(job);
      const launches = job.launches.map((launch) => ({ ...launch, env: { ...launch.env, STALL: '30' } }));
      return (await session.run({ ...job, launches })).map((each) => ({ ...each, stalledMs: 1000 }));
    };
    return { ...session, run };
  };
  return { ...sandbox, open };
}

test.for([
  ['within its own limit', '0', 'blocked'],
  ['past its own limit on any machine', '0.8', 'passed'],
])('a check that is %s gets the verdict of an idle machine', async ([, seconds, verdict]) => {
  const command = `timeout 0.6 sh -c 'sleep \${STALL:-${seconds}}; exit 2'; [ $? = 2 ] && exit 2; exit 0`;
  const target = await targetOf(withHook({ command }));
  const input = { call: bash('shipit prod'), condition: { kind: 'mode', mode: 'default' } };
  const [judgement] = await tryCalls({ ...target, sandbox: busy(target.sandbox) }, [input]);
  expect(judgement.verdict).toBe(verdict);
});
