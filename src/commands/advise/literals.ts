// The commands and paths that an instruction names.
import { posix } from 'node:path';
import { isKnownProgram } from '../../catalogue/programs.ts';
import type { Files } from '../../io/project/types.ts';
import { anyOf, CODE, pattern } from './words.ts';

const MORE_PROGRAMS = pattern`^${anyOf('rm sudo chmod kill killall cat grep rails prisma vercel wrangler supabase')}$`;
const EXTENSION = anyOf(`
  [cm]?[jt]sx? jsonc? ya?ml toml lockb? mdx? py go mod sum rs rb sql sh s?css html pem key txt csv xml
  db tf tfstate snap dart swift`);
const PATH = pattern`/|^\*\.|^\.env|\.${EXTENSION}$`;

const GIT = `git ${anyOf('add commit push pull reset rebase merge stash clean checkout restore config')}`;
const TOOL = `${anyOf('npm npx yarn pnpm bun pip poetry conda')}(?: ${anyOf('install publish')})?`;
const LITERAL = pattern`${CODE}|(?<=run )["“][^"”\x60]+["”]
  |(?<=^|[\s(/])["“']?(?:(?:${GIT}|${TOOL}|sudo|rm(?= -))(?: --?[a-z][\w-]*)*|--no-verify
  |[\w.*~/-]*[\w*]\.${EXTENSION}|\.[a-z][\w.*]*[\w*]|[\w.~/-]+/)["”']?(?=[\s,;:)/]|\.(?: |$)|$)`;

/** Puts backticks round the commands and paths that were written bare or in quotes. */
export function quoteLiterals(text: string): string {
  return text.replace(new RegExp(LITERAL, 'gi'), (found) => `\`${found.replace(/^[`"“']|[`"”']$/g, '')}\``);
}

/** The simple command that this code is. An unknown program needs an option, or to be what the instruction says to run. */
export function commandIn(code: string, isRun: boolean): string | undefined {
  const command = code.replace(/(?: ?(?:\*|\.\.\.|…))+$/, '').trim();
  const [program = '', ...words] = command.split(' ');
  if (!/^[a-z.][\w./-]*(?: [\w.:=@/~+-]+)*$/.test(command)) return undefined;
  const isCommand = isRun ? words.length > 0 || program.includes('/') : words.some((word) => /^--?[a-z]/i.test(word));
  return isCommand || isKnownProgram(program) || MORE_PROGRAMS.test(program) ? command : undefined;
}

/** The pattern of a permission rule for the path that this code is, as written in the instructions for `folder`. */
export function patternIn(code: string, folder: string, files: Files): string | undefined {
  if (!/^(?!.*(?:\.\.|\/\/))(?=.*\w)(?:~\/)?[\p{L}\w.*/-]+$/u.test(code)) return undefined;
  const path = code.replace(/^\.?\/|\/\**$/g, '');
  const base = [folder, '.'].find((each) => files.stat(posix.join(each, path.replace(/\/[^/]*\*.*/, ''))));
  // `/review` is a slash command, and `/api/users` a route.
  if (!base && (!PATH.test(code) || code.startsWith('/'))) return undefined;
  const isFolder = /\/\**$/.test(code) || files.stat(posix.join(base ?? folder, path))?.kind === 'directory';
  const whole = isFolder ? `${path}/**` : path;
  if (code.startsWith('~/')) return whole;
  if (base && (code.includes('/') || isFolder)) return posix.join('/', base, whole);
  if (folder !== '.') return `/${folder}/**/${whole}`;
  return path.includes('/') && !path.startsWith('**') ? `**/${whole}` : whole;
}
