// A script that is there, but cannot be started as it is saved or called.

import path from 'node:path';
import { groupBy } from '../../core/collections.ts';
import { PLAIN_SHELLS } from '../../core/shell/shells.ts';
import { commandWords, nodesOf } from '../../core/shell/syntax.ts';
import { programIndex } from '../../core/shell/wrappers.ts';
import type { Edit } from '../../core/text/edit.ts';
import { difference, insertion, replacements } from '../../core/text/splices.ts';
import { BASHISM } from '../../diagnose/start-failure.ts';
import { wholeFile } from '../../hook-source/edit/quoting.ts';
import { execWordsOf, type Snippet, snippetsOf } from '../../hook-source/edit/snippets.ts';
import { usualInterpreter } from '../../hook-source/languages.ts';
import { foldersDownTo } from '../../io/project/files.ts';
import type { Files } from '../../io/project/types.ts';
import type { HookFix } from '../fix.ts';
import { commandUnderBash } from './fix-inline-bash.ts';

const SH = new RegExp(`(?<=^|/)(${PLAIN_SHELLS.join('|')})$`, 'g');
const SH_IN_SHEBANG = new RegExp(`(?<=^#!.*[/ ])(${PLAIN_SHELLS.join('|')})\\b`, 'g');
const SH_ERROR = /Syntax error|: not found|Illegal option|Bad substitution/;

export const makeExecutable: HookFix = ({ source, files, run }) => {
  const { script } = source;
  const isDenied = (file: string): boolean =>
    (file === script?.path && !script.interpreter) ||
    Boolean(run?.stderr.includes(`${path.posix.basename(file)}: Permission denied`));
  const locked = [...new Set([script?.path ?? '', ...source.files])].filter(
    (file) => files.stat(file)?.executable === false && isDenied(file),
  );
  return [{ summary: 'Make it executable', edits: locked.map((file) => ({ file, executable: true })) }];
};

export const unixLineEndings: HookFix = ({ source, files }) => {
  const scripts = source.files
    .filter(
      (file) => source.languages[file] === 'shell' || (file === source.script?.path && !source.script.interpreter),
    )
    .filter((file) => files.read(file)?.includes('\r\n'));
  const edits = scripts.flatMap((file) => {
    const text = files.read(file) ?? '';
    return wholeFile(file, text).edit(difference(text, text.replaceAll('\r\n', '\n')));
  });
  const plain = { summary: 'End its lines with LF', edits };
  const pinned = { summary: 'Give it `eol=lf` in .gitattributes', edits: [...edits, ...keepingLf(scripts, files)] };
  return scripts.some((file) => files.gainsCrlf?.(file)) ? [pinned] : [plain, pinned];
};

/** Adds lines to the deepest `.gitattributes` above each script, which outranks the others. */
function keepingLf(scripts: string[], files: Files): Edit[] {
  const nearest = (script: string): string =>
    foldersDownTo(script)
      .map((folder) => `${folder}/.gitattributes`)
      .findLast((file) => files.stat(file)) ?? '.gitattributes';
  return groupBy(
    scripts.map((script) => files.stat(script)?.realPath ?? script),
    nearest,
  ).map((group) => {
    const file = nearest(group[0]);
    const text = files.read(file) ?? '';
    const patterns = group.map((script) =>
      path.posix.relative(path.posix.dirname(file), script).replace(/[\s\\[*]/g, '?'),
    );
    const lines = patterns.map((pattern) => `/${pattern} text eol=lf\n`).join('');
    return { file, ...insertion(text.length, /[^\n]$/.test(text) ? `\n${lines}` : lines) };
  });
}

/** The system reads `#!` only in a file's first two bytes, and hands any other file to `sh`. */
export const shebangFirst: HookFix = ({ source: { script }, files }) => {
  const text = script && !script.interpreter ? files.read(script.path) : undefined;
  if (!script || !text || text.startsWith('#!') || text.includes('\0')) return [];
  const lead = /^\s+(?=#!)/.exec(text)?.[0];
  const shebang = `#!/usr/bin/env ${usualInterpreter(script.path) ?? 'bash'}\n`;
  const splice = lead ? { start: 0, end: lead.length, text: '' } : insertion(0, shebang);
  return [{ summary: 'Start it with `#!`', edits: wholeFile(script.path, text).edit([splice]) }];
};

export const runWithBash: HookFix = (context) => {
  const { source, files, failedStart, run } = context;
  if (failedStart?.cause !== 'bash-under-sh' && !SH_ERROR.test(run?.stderr ?? '')) return [];
  const shell = snippetsOf(context).filter(({ language }) => language === 'shell');
  const calls = (inline: boolean): Edit[] => shell.filter(({ isInline }) => isInline === inline).flatMap(callsOfSh);
  const started = execWordsOf(context)
    .slice(0, 1)
    .flatMap(({ text, edit }) => edit(replacements(text, SH, 'bash')));
  const shebangs = source.files.flatMap((file) => {
    const text = file === source.script?.path && source.script.interpreter ? '' : (files.read(file) ?? '');
    return wholeFile(file, text).edit(replacements(text, SH_IN_SHEBANG, 'bash'));
  });
  const ways = [[...calls(true), ...started], shebangs, calls(false)];
  const inCommand = BASHISM.test(context.hook.command) ? commandUnderBash(context) : [];
  return [...ways.map((edits) => ({ summary: 'Run it with bash', edits })), ...inCommand];
};

function callsOfSh({ text, edit }: Snippet): Edit[] {
  const programs = nodesOf(text, 'Command').flatMap(({ node }) => {
    const words = commandWords(node);
    return words[programIndex(words.map(({ value }) => value))] ?? [];
  });
  const named = programs.filter(({ value }) => value.match(SH));
  return edit(named.map(({ pos, end, value }) => ({ start: pos, end, text: value.replace(SH, 'bash') })));
}
