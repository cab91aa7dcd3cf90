import { auditFolders } from '../commands/audit/folders.ts';
import { type InitOptions, install } from '../commands/init/install.ts';
import { installationText } from '../commands/init/text.ts';
import { placeInOrganisation } from '../commands/open-folder.ts';
import { createSandbox } from '../io/sandbox/sandbox.ts';
import type { SandboxOptions } from '../io/sandbox/types.ts';
import { EXIT_STATUS } from '../report/model/build.ts';
import { githubOf, type PolicyOptions } from './options.ts';
import { emit, print, terminalOptions } from './output.ts';
import { progressLine } from './progress.ts';

export type InitCommandOptions = SandboxOptions & PolicyOptions & Pick<InitOptions, 'workflow' | 'starterPolicy'>;

/** Installs the starter guard, says what was done, and audits the result. */
export async function runInit(folder: string, options: InitCommandOptions): Promise<void> {
  const { organisation, identity } = await placeInOrganisation(folder, options.policy, githubOf(options));
  const installation = await install(folder, { ...options, ...identity, organisation });
  await print(installationText(installation, terminalOptions()));
  if (installation.ignored.length > 0) {
    process.exitCode = EXIT_STATUS.fail;
    return;
  }

  const progress = progressLine();
  const audit = auditFolders([folder], {
    organisation,
    // Any warning about its topics has been given.
    github: { githubUrl: options.githubUrl },
    invocation: options,
    sandbox: createSandbox(options),
    onProgress: progress.update,
  });
  await emit(await audit.finally(progress.clear), {});
}
