// The first process of every sandbox. It starts hooks, watches them, and undoes whatever they did.
import { createInterface } from 'node:readline';
import { messageOf } from '../../../core/errors.ts';
import type { Reply, Request, SupervisorApi } from '../protocol.ts';
import { Supervisor } from './supervisor.ts';

// Expected errors, such as there being no process left to kill, come with every run.
Error.stackTraceLimit = 0;

const supervisor: SupervisorApi = new Supervisor();

async function answer({ call, argument }: Request): Promise<Reply> {
  try {
    return { value: await supervisor[call](argument as never) };
  } catch (error) {
    return { error: messageOf(error) };
  }
}

let turn: Promise<unknown> = Promise.resolve();
createInterface({ input: process.stdin })
  .on('line', (line) => {
    turn = turn.then(async () => process.stdout.write(`${JSON.stringify(await answer(JSON.parse(line)))}\n`));
  })
  // The kernel ends every other process in the sandbox with this one, so nothing outlives the host.
  .on('close', () => process.exit());
