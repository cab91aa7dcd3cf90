import { auditFolders } from '../commands/audit/folders.ts';
import { nameFolders } from '../commands/batch/clones.ts';
import { type InitOptions, install } from '../commands/init/install.ts';
import { installationText } from '../commands/init/text.ts';
import { loadPolicy } from '../commands/load-policy.ts';
import { createSandbox } from '../io/sandbox/sandbox.ts';
import type { SandboxOptions } from '../io/sandbox/types.ts';
import { EXIT_STATUS } from '../report/model/build.ts';
import { emit, print, terminalOptions } from './output.ts';
import { progressLine } from './progress.ts';

export type InitCommandOptions = SandboxOptions & Pick<InitOptions, 'policy' | 'workflow' | 'starterPolicy'>;

/** Installs the starter guard, says what was done, and audits the result. */
export async function runInit(folder: string, options: InitCommandOptions): Promise<void> {
  const organisation = await loadPolicy(options.policy);
  const [named] = await nameFolders([folder]);
  const installation = await install(folder, { ...options, organisation, name: named?.policyName ?? folder });
  await print(installationText(installation, terminalOptions()));
  if (installation.ignored.length > 0) {
    process.exitCode = EXIT_STATUS.fail;
    return;
  }

  const progress = progressLine();
  const audit = auditFolders([folder], { organisation, sandbox: createSandbox(options), onProgress: progress.update });
  await emit(await audit.finally(progress.clear), {});
}
