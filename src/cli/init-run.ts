import { auditFolders } from '../commands/audit/folders.ts';
import { nameFolders } from '../commands/batch/clones.ts';
import { type InitOptions, type Installation, install } from '../commands/init/install.ts';
import { loadPolicy } from '../commands/load-policy.ts';
import { createSandbox } from '../io/sandbox/sandbox.ts';
import type { SandboxOptions } from '../io/sandbox/types.ts';
import { createTerminalWriter } from '../report/formats/text/terminal-writer.ts';
import { EXIT_STATUS } from '../report/model/build.ts';
import { emit, print, terminalOptions } from './output.ts';
import { progressLine } from './progress.ts';

export type InitCommandOptions = SandboxOptions & Pick<InitOptions, 'policy' | 'workflow' | 'starterPolicy'>;

/** Installs the guard, says what was done, and audits the result. */
export async function runInit(folder: string, options: InitCommandOptions): Promise<void> {
  const organisation = await loadPolicy(options.policy);
  const [named] = await nameFolders([folder]);
  const installation = await install(folder, { ...options, organisation, name: named?.policyName ?? folder });
  await print(describe(installation));
  if (installation.ignored.length > 0) {
    process.exitCode = EXIT_STATUS.fail;
    return;
  }

  const progress = progressLine();
  const audit = auditFolders([folder], { organisation, sandbox: createSandbox(options), onProgress: progress.update });
  await emit(await audit.finally(progress.clear), {});
}

function describe({ steps, notes, ignored }: Installation): string {
  const { paint, wrap } = createTerminalWriter(terminalOptions());
  const lines = steps.map(({ file, outcome, detail, content }) => {
    const words = [paint(outcome.padEnd(9), content === undefined ? 'dim' : 'green'), paint(file)];
    return words.concat(detail ? paint(`(${detail})`, 'dim') : []).join(' ');
  });
  for (const note of notes) lines.push('', ...wrap(`Note: ${note}`, 0));
  if (ignored.length > 0) {
    const warning =
      `Git ignores ${ignored.join(' and ')}, so other clones and the audit would be without ` +
      `${ignored.length > 1 ? 'them' : 'it'}. Settings that are committed without their guard block every call. ` +
      'Change the ignore rule or add the files by force, then run init again:';
    lines.push('', ...wrap(warning, 0), '', `  git add --force ${ignored.join(' ')}`);
  }
  return `${lines.join('\n')}\n\n`;
}
