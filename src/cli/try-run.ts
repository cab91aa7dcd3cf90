import { openUnderPolicy } from '../commands/open-folder.ts';
import { tryAndExplain } from '../commands/try/try.ts';
import { printableJson } from '../core/text/plain.ts';
import { createSandbox } from '../io/sandbox/sandbox.ts';
import type { SandboxOptions } from '../io/sandbox/types.ts';
import { renderTried } from '../report/formats/text/tried.ts';
import { githubOf, type PolicyOptions } from './options.ts';
import { print, terminalOptions } from './output.ts';
import { progressLine } from './progress.ts';
import { type InputOptions, inputsFrom } from './try-inputs.ts';

interface TryOptions extends InputOptions, SandboxOptions, PolicyOptions {
  format: 'text' | 'json';
}

export async function runTry(folder: string, options: TryOptions): Promise<void> {
  const target = {
    ...(await openUnderPolicy(folder, options.policy, githubOf(options))),
    sandbox: createSandbox(options),
  };
  const inputs = await inputsFrom(options, target.project.root);
  const progress = progressLine();
  const results = await tryAndExplain({ ...target, onProgress: progress.update }, inputs, options.hook).finally(
    progress.clear,
  );
  const json = options.calls === undefined ? results[0] : results;
  await print(options.format === 'json' ? printableJson(json) : renderTried(results, terminalOptions()));
}
