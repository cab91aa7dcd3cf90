import { randomUUID } from 'node:crypto';
import { statSync } from 'node:fs';
import path from 'node:path';
import { diffOf } from '../commands/fix/changes.ts';
import { type FixResult, fixRepository } from '../commands/fix/fix.ts';
import { openUnderPolicy } from '../commands/open-folder.ts';
import { optionsToRepeat } from '../commands/repeat-options.ts';
import { UserError } from '../core/errors.ts';
import type { Finding } from '../core/finding.ts';
import { counted } from '../core/text/phrase.ts';
import { printable, withoutCommands } from '../core/text/plain.ts';
import { renamedPaths } from '../io/project/memory.ts';
import { writeFiles } from '../io/project/write.ts';
import { createSandbox } from '../io/sandbox/sandbox.ts';
import type { SandboxOptions } from '../io/sandbox/types.ts';
import { createTerminalWriter, type Style, type TerminalWriter } from '../report/formats/text/terminal-writer.ts';
import { EXIT_STATUS } from '../report/model/build.ts';
import { adviceWithOptions } from '../report/model/printed-commands.ts';
import { hasTrait } from '../rules/index.ts';
import { githubOf, type PolicyOptions } from './options.ts';
import { print, terminalOptions } from './output.ts';
import { progressLine } from './progress.ts';

const DIFF_STYLES: Record<string, Style> = { '+': 'green', '-': 'red', '@': 'cyan', d: 'bold' };

export async function runFix(
  folder: string,
  options: SandboxOptions & PolicyOptions & { write?: boolean },
): Promise<void> {
  const { project, policy } = await openUnderPolicy(folder, options.policy, githubOf(options));
  const started = Date.now();
  const progress = progressLine();
  const target = { project, policy, sandbox: createSandbox(options), onProgress: progress.update };
  const outcome = await fixRepository(target).finally(progress.clear);
  const diff = await diffOf(project, outcome.changes);
  checkUnedited(project.root, [...Object.keys(outcome.changes), ...renamedPaths(outcome.changes)], started);
  if (options.write) await writeFiles(project.root, outcome.changes);

  const writer = createTerminalWriter(terminalOptions());
  await print(process.stdout.isTTY ? forTerminal(diff, writer) : forPipe(diff));
  const run = { written: Boolean(options.write), repeated: optionsToRepeat(options, folder) };
  process.stderr.write(summaryOf(outcome, run, process.stderr.isTTY ? writer : createTerminalWriter({})));
  process.exitCode = outcome.passes[options.write ? 'after' : 'before'] ? EXIT_STATUS.pass : EXIT_STATUS.fail;
}

/** The audits can take minutes, and a fix of the earlier text would undo what was saved meanwhile. */
function checkUnedited(root: string, files: string[], started: number): void {
  const edited = files.find((file) => {
    const mtimeMs = statSync(path.join(root, file), { throwIfNoEntry: false })?.mtimeMs ?? 0;
    return mtimeMs > started && mtimeMs <= Date.now();
  });
  if (edited) throw new UserError(`${edited} changed while its fix was being tried. Run fix again.`);
}

function forTerminal(diff: string, { paint }: TerminalWriter): string {
  const styled = (line: string): string => paint(line.replaceAll('\t', '    '), DIFF_STYLES[line.charAt(0)] ?? 'plain');
  return printable(diff).split('\n').map(styled).join('\n');
}

/** The bytes must stay as they are. The Actions runner is told to obey none of them, in lines that git passes over. */
function forPipe(diff: string): string {
  if (!process.env.GITHUB_ACTIONS || withoutCommands(diff) === diff) return diff;
  const token = randomUUID();
  return `::stop-commands::${token}\n${diff}::${token}::\n`;
}

function summaryOf(
  { fixes, left, passes }: FixResult,
  { written, repeated }: { written: boolean; repeated: string },
  { paint, wrap }: TerminalWriter,
): string {
  const entry = ({ rule, file, line }: Finding, style: Style, ...texts: (string | undefined)[]): string[] => [
    `  ${paint(rule, style)} ${paint(`${file}:${line}`, 'dim')}`,
    ...texts.flatMap((text) => (text ? wrap(text, 4) : [])).map((each) => `    ${each}`),
  ];
  const section = (title: string, entries: string[][]): string[] =>
    entries.length > 0 ? ['', paint(title, 'bold'), ...entries.flat()] : [];
  const lines = [
    ...section(
      written ? 'Fixed' : 'The diff fixes',
      fixes.map(({ finding, summary, caveat }) => entry(finding, 'green', `${summary}.`, caveat)),
    ),
    ...section(
      'Not fixed',
      left.map(({ finding, whyNot }) =>
        entry(
          finding,
          finding.severity === 'error' ? 'red' : 'yellow',
          finding.message,
          whyNot,
          adviceWithOptions(finding.repair, repeated),
        ),
      ),
    ),
    '',
  ];

  const verdict = passes.after ? 'meets' : 'still fails';
  const proven = counted(fixes.length, 'fix', 'fixes');
  if (fixes.length === 0) lines.push(left.length === 0 ? 'Nothing to fix.' : 'Nothing can be fixed automatically.');
  else if (written) lines.push(`Applied ${proven}. The repository ${verdict} the policy.`);
  else lines.push(`Proved ${proven}, with which the repository ${verdict} the policy. Apply with --write.`);
  if (left.some(({ finding }) => hasTrait(finding, 'guard-coverage')))
    lines.push(`\`hookproof init${repeated}\` installs the starter guard, for the calls that nothing stops.`);
  return `${withoutCommands(lines.join('\n').trimStart())}\n`;
}
