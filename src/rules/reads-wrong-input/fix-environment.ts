// In Python and JavaScript, turns a read of the environment or of an argument into a read of the payload.

import type { Splice } from '../../core/text/edit.ts';
import { insertion, newlineOf, replacements, spliced } from '../../core/text/splices.ts';
import type { UnsentName } from '../../diagnose/unsent-names.ts';
import { skeletonOf } from '../../hook-source/edit/skeleton.ts';
import type { Snippet } from '../../hook-source/edit/snippets.ts';
import { payloadVariables } from './payload-variable.ts';

type Wanted = Required<UnsentName>;

const QUOTED = String.raw`"[^"\n]*"|'[^'\n]*'`;
const isObject = (actual: string): boolean => /^(\.|tool_input|tool_response)$/.test(actual);
const endOf = ({ index, 0: found }: RegExpExecArray): number => index + found.length;
const keysOf = (actual: string): string[] => actual.split('.').filter(Boolean);

/** The name of the parsed payload. If stdin `isTaken`, it must be one that is there already. */
function payloadName(snippet: Snippet, isTaken: boolean): string | undefined {
  if (isTaken) return payloadVariables(snippet)[0];
  return ['payload', 'hook_input'].find((name) => !new RegExp(`\\b${name}\\b`).test(skeletonOf(snippet)));
}

export function inPython(snippet: Snippet, wanted: Wanted[], isTaken: boolean): Splice[] {
  const { text } = snippet;
  const payload = payloadName(snippet, isTaken);
  if (!payload) return [];
  const reads = wanted.flatMap(({ kind, name, actual }) => {
    const read =
      kind === 'argument'
        ? String.raw`sys\.argv\[${name}\](?: if len\(sys\.argv\) *>=? *\d else (?:${QUOTED}|None))?`
        : String.raw`os\.(?:environ\.get|getenv)\(["']${name}["'](?:, *(?<fallback>${QUOTED}|None))?\)|os\.environ\[["']${name}["']\]`;
    return replacements(
      text,
      new RegExp(String.raw`(?<parse>json\.loads\()?(?:${read})(?<close>\))?`, 'g'),
      ({ 0: written, groups = {} }) => {
        const quote = /["']/.exec(written)?.[0] ?? '"';
        const last = isObject(actual) ? '{}' : (groups.fallback ?? quote + quote);
        const gets = keysOf(actual).map(
          (key, at, { length }) => `.get(${quote}${key}${quote}, ${at === length - 1 ? last : '{}'})`,
        );
        const value = payload + gets.join('');
        if (isObject(actual) && groups.parse && groups.close) return value;
        return `${groups.parse ?? ''}${isObject(actual) ? `json.dumps(${value})` : value}${groups.close ?? ''}`;
      },
    );
  });
  const after = spliced(text, reads);
  const imports = [...text.matchAll(/^(?:import [\w., ]+|from \S+ import (?:\([^)]*\)|[\w, ]+))(?:\r?\n|; *)/gm)];
  const [first, last] = [imports[0], imports.at(-1)];
  if (reads.length === 0 || !first || !last || /len\(sys\.argv\)/.test(after)) return [];
  if (isTaken) return reads;

  const ending = last[0].endsWith('\n') ? newlineOf(text) : '; ';
  const parse = `${ending === '; ' ? '' : ending}${payload} = json.load(sys.stdin)${ending}`;
  return [...withModules(imports, /\bos\./.test(after), ending), insertion(endOf(last), parse), ...reads];
}

/** Imports `json` and `sys`, and drops `os` unless it is still used. */
function withModules(imports: RegExpExecArray[], usesOs: boolean, ending: string): Splice[] {
  const modulesIn = ([line]: RegExpExecArray): string[] =>
    /^import ([\w., ]+)/.exec(line)?.[1]?.trim().split(/ *, */) ?? [];
  const missing = ['json', 'sys'].filter((name) => !imports.flatMap(modulesIn).includes(name));
  const line =
    imports.find((each) => modulesIn(each).includes('os')) ?? imports.find((each) => modulesIn(each).length > 0);
  if (!line) return [];
  // Neighbouring lines of one module each are sorted together.
  const isSingle = (each: RegExpExecArray): boolean => modulesIn(each).length === 1 && !each[0].includes(' as ');
  const block = [line];
  for (const next of isSingle(line) ? imports.slice(imports.indexOf(line) + 1) : []) {
    if (isSingle(next) && next.index === endOf(block.at(-1) ?? line)) block.push(next);
  }
  const modules = [...block.flatMap(modulesIn).filter((name) => usesOs || name !== 'os'), ...missing].sort();
  const groups = isSingle(line) ? modules : [modules.join(', ')];
  const text = groups.map((group) => `import ${group}${ending}`).join('');
  return [{ start: line.index, end: endOf(block.at(-1) ?? line), text }];
}

export function inJavaScript(snippet: Snippet, wanted: Wanted[], isTaken: boolean): Splice[] {
  const { text } = snippet;
  const payload = payloadName(snippet, isTaken);
  if (!payload) return [];
  const reads = wanted.flatMap(({ kind, name, actual }) => {
    const read =
      kind === 'argument'
        ? String.raw`process\.argv\[${Number(name) + 1}\]`
        : String.raw`process\.env(?:\.${name}\b|\[["']${name}["']\])`;
    const value = [payload, keysOf(actual).join('?.')].filter(Boolean).join('.');
    if (!isObject(actual)) return replacements(text, new RegExp(read, 'g'), value);
    const parsed = String.raw`JSON\.parse\(${read}(?: *(?:\|\||\?\?) *(?:${QUOTED}))?\)`;
    return replacements(text, new RegExp(`(${parsed})|${read}`, 'g'), ({ 1: isParsed }) =>
      isParsed ? value : `JSON.stringify(${value})`,
    );
  });
  if (reads.length === 0 || text.includes('argv.length')) return [];
  return isTaken ? reads : [parseStdin(text, payload), ...reads];
}

function parseStdin(text: string, payload: string): Splice {
  const header =
    /^(?:#!.*\n)?(?:(?:\s*\/\/.*\n|\s*\/\*[\s\S]*?\*\/\s*\n)*\s*(?:import\b[^;'"]*['"].*|const .*= require\(.*|['"]use strict.*)\n)*/;
  const at = header.exec(text)?.[0].length ?? 0;
  const quote = /["']/.exec(text.replace(/\/\/.*/g, ''))?.[0] ?? "'";
  const [fs, encoding] = ['node:fs', 'utf8'].map((each) => quote + each + quote);
  const existing = /\bfs\b *(= *require|from)/.test(text)
    ? 'fs.readFileSync'
    : /\{[^}]*\b(readFileSync)\b[^}]*\}/.exec(text)?.[1];
  const isModule = /^import\b/m.test(text);
  const read = existing ?? (isModule ? 'readFileSync' : `require(${fs}).readFileSync`);
  const ending = text.includes('\n') ? newlineOf(text) : ' ';
  const lines = [
    ...(isModule && !existing ? [`import { readFileSync } from ${fs};`] : []),
    ...(at > 0 ? [''] : []),
    `const ${payload} = JSON.parse(${read}(0, ${encoding}));`,
  ];
  return insertion(at, lines.map((line) => line + ending).join(''));
}
