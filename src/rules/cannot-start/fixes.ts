// A script that is there, but cannot be started as it is saved or called.

import path from 'node:path';
import { shellWord } from '../../core/shell/quote.ts';
import { commandWords, nodesOf } from '../../core/shell/syntax.ts';
import type { Edit } from '../../core/text/edit.ts';
import { difference, insertion, replacements } from '../../core/text/splices.ts';
import { wholeFile } from '../../hook-source/quoting.ts';
import { isShell } from '../../hook-source/read.ts';
import { execWordsOf, type Snippet, shellCommandOf, snippetsOf } from '../../hook-source/snippets.ts';
import type { HookFix } from '../fix.ts';

const SH = /(?<=^|\/)(da)?sh$/g;
const SHEBANGS: Record<string, string> = {
  '.py': 'python3',
  '.js': 'node',
  '.mjs': 'node',
  '.cjs': 'node',
  '.rb': 'ruby',
  '.pl': 'perl',
};

export const makeExecutable: HookFix = ({ source, files, run }) => {
  const { script } = source;
  const isRefused = (file: string): boolean =>
    (file === script?.path && !script.interpreter) ||
    Boolean(run?.stderr.includes(`${path.posix.basename(file)}: Permission denied`));
  const locked = [...new Set([script?.path ?? '', ...source.files])].filter(
    (file) => files.stat(file)?.executable === false && isRefused(file),
  );
  return [{ summary: 'Make it executable', edits: locked.map((file) => ({ file, executable: true })) }];
};

export const unixLineEndings: HookFix = ({ source, files }) => {
  const edits = source.files.flatMap((file) => {
    const text = files.read(file) ?? '';
    const minds = isShell(file, text) || (file === source.script?.path && !source.script.interpreter);
    return minds ? wholeFile(file, text).edit(difference(text, text.replaceAll('\r\n', '\n'))) : [];
  });
  return [{ summary: 'End its lines with LF', edits }];
};

/** The system reads `#!` only in a file's first two bytes, and hands any other file to `sh`. */
export const shebangFirst: HookFix = ({ source: { script }, files }) => {
  const text = script && !script.interpreter ? files.read(script.path) : undefined;
  if (!script || !text || text.startsWith('#!') || text.includes('\0')) return [];
  const lead = /^\s+(?=#!)/.exec(text)?.[0];
  const shebang = `#!/usr/bin/env ${SHEBANGS[path.posix.extname(script.path)] ?? 'bash'}\n`;
  const splice = lead ? { start: 0, end: lead.length, text: '' } : insertion(0, shebang);
  return [{ summary: 'Start it with `#!`', edits: wholeFile(script.path, text).edit([splice]) }];
};

export const runWithBash: HookFix = (context) => {
  const { finding, source, files } = context;
  if (
    !/bash syntax|Syntax error|: not found|Illegal option|Bad substitution/.test(finding.message + context.run?.stderr)
  )
    return [];
  const shell = snippetsOf(context).filter(({ language }) => language === 'shell');
  const calls = (inline: boolean): Edit[] => shell.filter(({ isInline }) => isInline === inline).flatMap(callsOfSh);
  const started = execWordsOf(context)
    .slice(0, 1)
    .flatMap(({ text, edit }) => edit(replacements(text, SH, 'bash')));
  const shebangs = source.files.flatMap((file) => {
    const text = file === source.script?.path && source.script.interpreter ? '' : (files.read(file) ?? '');
    return wholeFile(file, text).edit(replacements(text, /(?<=^#!.*[/ ])(da)?sh\b/g, 'bash'));
  });
  const command = shellCommandOf(context);
  const wrapped = command?.edit(difference(command.text, `bash -c ${shellWord(command.text)}`)) ?? [];
  const ways = [
    [...calls(true), ...started],
    shebangs,
    calls(false),
    command?.text.startsWith('bash -c') ? [] : wrapped,
  ];
  return ways.map((edits) => ({ summary: 'Run it with bash', edits }));
};

function callsOfSh({ text, edit }: Snippet): Edit[] {
  const programs = nodesOf(text, 'Command').flatMap(({ node }) => {
    const [first, ...rest] = commandWords(node);
    return /(^|\/)(exec|env|timeout)$/.test(first?.value ?? '') ? rest : (first ?? []);
  });
  const named = programs.filter(({ value }) => value.match(SH));
  return edit(named.map(({ pos, end, value }) => ({ start: pos, end, text: value.replace(SH, 'bash') })));
}
