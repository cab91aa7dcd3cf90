// The languages that hooks are written in: which programs run each, and what its files are called.

import { posix } from 'node:path';
import { SHELLS } from '../core/shell/shells.ts';

interface LanguageTraits {
  extensions: string[];
  /** Patterns for the names of the programs that run it. */
  interpreters: readonly string[];
  /** The one to use when nothing says which. */
  usual?: string;
}

const LANGUAGES = {
  shell: { extensions: ['sh', 'bash', 'zsh'], interpreters: SHELLS, usual: 'bash' },
  python: { extensions: ['py'], interpreters: ['python[\\d.]*', 'uv'], usual: 'python3' },
  javascript: {
    extensions: ['js', 'mjs', 'cjs', 'ts', 'mts', 'cts'],
    interpreters: ['node', 'bun', 'deno', 'tsx', 'ts-node'],
    usual: 'node',
  },
  ruby: { extensions: ['rb'], interpreters: ['ruby'], usual: 'ruby' },
  perl: { extensions: ['pl', 'pm'], interpreters: ['perl'], usual: 'perl' },
  php: { extensions: ['php'], interpreters: ['php'] },
  powershell: { extensions: ['ps1'], interpreters: ['pwsh', 'powershell'] },
  // Filters and helpers, which a hook's own code calls.
  other: { extensions: ['awk', 'jq', 'lua'], interpreters: [] },
} satisfies Record<string, LanguageTraits>;

export type Language = keyof typeof LANGUAGES;

const TABLE = (Object.entries(LANGUAGES) as [Language, LanguageTraits][]).map(([name, traits]) => ({
  name,
  ...traits,
  isRunBy: new RegExp(`^(${traits.interpreters.join('|') || '(?!)'})$`),
}));

/** Regular expressions, as text, for any script's extension and any interpreter's name. */
export const SCRIPT_EXTENSION = `\\.(?:${TABLE.flatMap(({ extensions }) => extensions).join('|')})`;
export const ANY_INTERPRETER = `(?:${TABLE.flatMap(({ interpreters }) => interpreters).join('|')})`;

const SCRIPT_NAME = new RegExp(`^[^\\s*]*[^\\s*/]${SCRIPT_EXTENSION}$`);

export function isScriptName(word: string): boolean {
  return SCRIPT_NAME.test(word);
}

/** The language that one of these programs runs. */
export function languageRunBy(programs: string[]): Language | undefined {
  const names = programs.map((program) => posix.basename(program));
  return TABLE.find(({ isRunBy }) => names.some((name) => isRunBy.test(name)))?.name;
}

/** Goes by the `#!` line, and then by the extension. */
export function languageOfFile(file: string, text = ''): Language | undefined {
  const shebang = /^#!(.*)/.exec(text)?.[1]?.split(/\s+/) ?? [];
  const extension = posix.extname(file).slice(1);
  return languageRunBy(shebang) ?? TABLE.find(({ extensions }) => extensions.includes(extension))?.name;
}

/** The program that people usually start such a file with. */
export function usualInterpreter(file: string): string | undefined {
  const language = languageOfFile(file);
  return TABLE.find(({ name }) => name === language)?.usual;
}

/** Whether the word after this option, such as `-c` or `--eval`, is code. */
export function takesCode(option: string | undefined): boolean {
  return /^-[a-zA-Z0-9]*[ceE]$|^--eval$/.test(option ?? '');
}
