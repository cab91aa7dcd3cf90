// Runs in the sandbox, as a hook would: reads a question about a mod on stdin, and prints a report.
import { readFileSync } from 'node:fs';
import type { Question, Report } from '../protocol.ts';
import { Handlers } from './handlers.ts';
import { loadExports } from './load.ts';
import { Trial } from './trial.ts';

async function answer(question: Question): Promise<Report> {
  const { register } = await loadExports(question.file, question.pluginRoot);
  if (typeof register !== 'function') throw new Error('it exports no function named register');
  const handlers = new Handlers();
  await register(handlers.on, question.options);
  return new Trial(handlers).report(question);
}

// Work that a mod leaves in the background often fails on the stand-in for `$`.
process.on('unhandledRejection', () => undefined);

answer(JSON.parse(readFileSync(0, 'utf8')).question)
  .catch((error) => ({ failure: `it does not load in the sandbox (${String(error).slice(0, 120)})` }))
  .then((report) => process.stdout.write(JSON.stringify(report), () => process.exit(0)));
