import { type Command, Option } from 'commander';
import { printable } from '../core/text/plain.ts';
import { FORMATS, type Format, render } from '../report/formats/render.ts';
import type { RenderOptions } from '../report/formats/text/terminal-writer.ts';
import { EXIT_STATUS } from '../report/model/build.ts';
import { forLog } from '../report/model/privacy.ts';
import type { Report } from '../report/model/schema.ts';
import { collect } from './options.ts';

export interface OutputOptions {
  format?: Format;
  output?: string;
  previous?: string;
  allowRemoved?: string[];
  badges?: string;
  showPrivate?: boolean;
  verbose?: boolean;
}

const MAX_WIDTH = 120;

/** Read before the command's work starts, so that a wrong path does not cost a whole scan. */
let previousReport: Report | undefined;

async function readPrevious(file: string): Promise<Report> {
  previousReport ??= await (await import('../report/model/read.ts')).readReport(file);
  return previousReport;
}

export function withOutputOptions(command: Command): Command {
  return command
    .addOption(new Option('--format <format>', "the report's format").choices(FORMATS).default('text'))
    .option('--verbose', 'in text, show every finding in full, and all tables')
    .option('--output <file>', 'write the report to this file')
    .option('--previous <file>', 'an earlier JSON report: mark what is new, fixed and unchanged')
    .option(
      '--allow-removed <names>',
      'with --previous, accept that a scan no longer lists these failing repositories',
      collect,
    )
    .option('--badges <dir>', 'also write SVG badges and shields.io JSON, overall and for each repository')
    .option('--show-private', "name private repositories even in a public workflow's log")
    .hook('preAction', async () => {
      const { previous, output } = command.opts<OutputOptions>();
      if (previous) await readPrevious(previous);
      if (output) await (await import('../report/formats/save.ts')).prepareToSave(output);
    });
}

/** The colour and width that suit standard output. */
export function terminalOptions(): RenderOptions {
  const { stdout, env } = process;
  if (!stdout.isTTY) return {};
  return { colour: !env.NO_COLOR && env.TERM !== 'dumb', width: Math.min(stdout.columns || MAX_WIDTH, MAX_WIDTH) };
}

/** Prints to standard output. A reader that leaves early, such as `head`, is not an error. */
export function print(text: string): Promise<void> {
  return new Promise((resolve, reject) => {
    process.stdout.once('error', (error) => (error.code === 'EPIPE' ? resolve() : reject(error)));
    process.stdout.write(text, (error) => error ?? resolve());
  });
}

/** Renders the report, writes or prints it, and sets the exit status. */
export async function emit(audited: Report, options: OutputOptions): Promise<void> {
  const { format = 'text', output, previous, badges, showPrivate, verbose } = options;
  const report = previous
    ? (await import('../report/model/compare.ts')).markChanges(
        audited,
        await readPrevious(previous),
        options.allowRemoved,
      )
    : audited;

  if (output) {
    await (await import('../report/formats/save.ts')).save(output, await render(report, format, { verbose }));
  } else {
    // A badge names no repository, and needs every finding to choose its colour.
    await print(
      await render(format === 'badge' ? report : forLog(report, showPrivate), format, {
        ...terminalOptions(),
        verbose,
      }),
    );
  }
  if (badges) await (await import('../report/formats/save.ts')).saveBadges(badges, report);
  // Whoever sees only the status still learns why.
  if (output || !process.stdout.isTTY) {
    for (const error of forLog(report, showPrivate).errors) console.error(`error: ${printable(error)}`);
  }
  process.exitCode = EXIT_STATUS[report.status];
}
