import { posix } from 'node:path';
import type { Hook } from '../../../core/hook.ts';
import { parseObject } from '../hooks/output.ts';
import { payloadFor } from '../hooks/payloads.ts';
import { repositoryRoot } from '../root.ts';
import type { JudgeContext, Mod } from '../types.ts';
import harness from './harness/main.ts?program';
import { EFFECTS, type Question, type Report } from './protocol.ts';

const TIMEOUT_MS = 10_000;

/** What a mod does with a call, from running it in the sandbox. */
export async function effectsOf(mod: Mod, call: Question['call'], context: JudgeContext): Promise<Report['effects']> {
  // The first question is the same for every call, so it costs one run.
  const general = await ask(mod, undefined, context);
  return general.seesCalls ? (await ask(mod, call, context)).effects : general.effects;
}

async function ask(mod: Mod, call: Question['call'], { configuration, paths, observe }: JudgeContext): Promise<Report> {
  const root = repositoryRoot(configuration, paths);
  const [file, pluginRoot] = [posix.resolve(root, mod.file), posix.resolve(root, mod.pluginRoot)];
  const question: Question = { file, pluginRoot, options: mod.options, cwd: paths.cwd, call };
  const [observation] = await observe([harnessFor(mod)], payloadFor('PreToolUse', paths, { fields: { question } }));
  const report = observation?.run?.exitCode === 0 ? parseObject(observation.run.stdout) : undefined;
  if (isReport(report)) return report;
  const unseen = typeof report?.failure === 'string' ? report.failure : 'it gave no answer in the sandbox';
  return { seesCalls: false, effects: EFFECTS.map((effect) => ({ effect, unseen })) };
}

function isReport(value: unknown): value is Report {
  const { effects } = Object(value);
  return Array.isArray(effects) && effects.every((each) => EFFECTS.includes(each?.effect));
}

/** It poses as the baseline's hook, so that the repository's `env` cannot reach it. */
function harnessFor({ file, location }: Mod): Hook {
  return {
    id: `${file}#mod`,
    event: 'PreToolUse',
    type: 'command',
    command: 'node',
    // The last argument only tells one mod's runs from another's.
    args: ['--experimental-vm-modules', '--no-warnings', '-e', harness, `mod:${file}`],
    timeoutMs: TIMEOUT_MS,
    async: false,
    blocksOnFailure: false,
    origin: 'baseline',
    active: 'always',
    location,
    fields: {},
  };
}
