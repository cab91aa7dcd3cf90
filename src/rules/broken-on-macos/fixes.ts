// Forms that mean the same on Linux and on a Mac.

import type { Command, SyntaxNode } from 'unbash';
import { commandWords, nodesOf } from '../../core/shell/syntax.ts';
import type { Splice } from '../../core/text/edit.ts';
import { indentAt, insertion, lineStart, replacements } from '../../core/text/splices.ts';
import { endOfPreamble } from '../../hook-source/edit/preamble.ts';
import { type Snippet, snippetsOf } from '../../hook-source/edit/snippets.ts';
import { replacing } from '../../io/sandbox/macos/site.ts';
import { openPatternsOf } from '../../io/sandbox/macos/syntax.ts';
import type { HookFix } from '../fix.ts';

type Form = { construct: RegExp; summary: string; splices: (snippet: Snippet) => Splice[] };

const FORMS: Form[] = [
  { construct: /^grep (-P|--perl)/, summary: 'Match with `grep -E`', splices: extendedGrep },
  { construct: /^\$\{.*[,^]\}$/, summary: 'Change the case with `tr`', splices: caseWithTr },
  { construct: /^(mapfile|readarray)$/, summary: 'Read the lines in a loop', splices: readLoop },
  { construct: /^timeout$/, summary: 'Run without `timeout` where there is none', splices: optionalTimeout },
  { construct: /^sed -i$/, summary: 'Give `sed -i` a suffix', splices: sedWithBackup },
  { construct: /^case$/, summary: 'Start each `case` pattern with `(`', splices: balancedPatterns },
  { construct: /^\$\{\w+\[@\]\}$/, summary: 'Allow for an empty array', splices: guardedArrays },
];
/** What only Perl's patterns have, or read in another way. */
const PERL_ONLY = /\(\?|\\[AEKQRZhnprtxz]|[*+?}][?+]|(?<!\\)\[(\[:\w+:\]|[^\]])*\\/;

/** First for the constructs that the runs met. Mending one may bring the script as far as the next, so then for all. */
export const usePortableForms: HookFix = (context) => {
  const { onMac = [], failOpen } = context;
  const met = [...onMac, ...failOpen].flatMap(({ result }) => result.run?.differences ?? []);
  const needed = FORMS.filter(({ construct }) => met.some((each) => construct.test(each.construct)));
  const snippets = snippetsOf(context).filter(({ language }) => language === 'shell');
  const editsOf = (forms: Form[]): ReturnType<Snippet['edit']> =>
    snippets.flatMap((snippet) => {
      const splices = apart(forms.flatMap((form) => form.splices(snippet)));
      return splices.length > 0 ? snippet.edit(splices) : [];
    });
  const together = { summary: 'Use forms that macOS also has', edits: needed.length > 0 ? editsOf(FORMS) : [] };
  return [...needed.map((form) => ({ summary: form.summary, edits: editsOf([form]) })), together];
};

function apart(splices: Splice[]): Splice[] {
  const overlap = (a: Splice, b: Splice): boolean => a.start < b.end && b.start < a.end;
  return splices.filter((splice, index) => !splices.slice(0, index).some((other) => overlap(splice, other)));
}

function commandsNamed(names: string[], text: string): { node: Command; isAlone: boolean; endsChain: boolean }[] {
  return nodesOf(text, 'Command')
    .filter(({ node }) => names.includes(node.name?.text ?? ''))
    .map(({ node, ancestors }) => ({
      node,
      isAlone: ancestors.at(-1)?.type === 'Statement',
      endsChain: endsChain(node, ancestors.at(-1)),
    }));
}

/** As in `[ -f x ] && COMMAND`. */
function endsChain(command: Command, parent: SyntaxNode | undefined): boolean {
  return parent?.type === 'AndOr' && parent.end === command.end && !parent.operators.includes('||');
}

function extendedGrep({ text }: Snippet): Splice[] {
  return commandsNamed(['grep'], text).flatMap(({ node }) => {
    const args = commandWords(node).slice(1);
    const option = args.find((word) => /^(-[a-zA-Z]*P[a-zA-Z]*|--perl-regexp)$/.test(word.text));
    const pattern = args.find((word) => !word.text.startsWith('-'));
    if (!option || !pattern) return [];
    // A pattern in a variable could be any of the script's strings.
    const isLiteral = pattern.text.startsWith("'") || !/\$[\w{(]/.test(pattern.text);
    const portable = pattern.text
      .replaceAll('(?:', '(')
      .replace(/\\(.)/g, (all, letter) => (letter === 'd' ? '[0-9]' : all));
    const isPerl = isLiteral
      ? PERL_ONLY.test(pattern.value.replaceAll('(?:', '(')) || /\\D|\\\\d/.test(pattern.text)
      : /\(\?|\\[dDK]|[*+]\?|\[[^\]\s]*\\[sw]/.test(text);
    const flags = option.text.startsWith('--') ? '--extended-regexp' : option.text.replace('P', 'E');
    return isPerl
      ? []
      : [replacing(option, flags), ...(portable === pattern.text ? [] : [replacing(pattern, portable)])];
  });
}

function caseWithTr({ text }: Snippet): Splice[] {
  return replacements(text, /\$\{(\w+)(,,|\^\^)\}/g, ([, name, operator]) => {
    const classes = operator === ',,' ? "'[:upper:]' '[:lower:]'" : "'[:lower:]' '[:upper:]'";
    return `$(printf '%s' "$${name}" | tr ${classes})`;
  });
}

function readLoop({ text }: Snippet): Splice[] {
  return commandsNamed(['mapfile', 'readarray'], text).flatMap(({ node, isAlone }) => {
    const [name, option, array, ...others] = commandWords(node);
    if (!isAlone || !name || option?.text !== '-t' || !array || others.length > 0) return [];
    const line = /\bline\b/.test(text) ? `${array.text}_line` : 'line';
    const startsLine = text.slice(lineStart(text, name.pos), name.pos).trim() === '';
    const loop = `while IFS= read -r ${line} || [ -n "$${line}" ]; do ${array.text}+=("$${line}"); done`;
    const between = startsLine && text.includes('\n') ? `\n${indentAt(text, name.pos)}` : '; ';
    return replacing({ pos: name.pos, end: array.end }, `${array.text}=()${between}${loop}`);
  });
}

function optionalTimeout({ text, isInline }: Snippet): Splice[] {
  const uses = commandsNamed(['timeout'], text).map(({ node }) => commandWords(node));
  if (uses.length === 0 || uses.some(([, limit]) => limit?.text.startsWith('-'))) return [];
  if (isInline) {
    return uses.flatMap(([name, limit]) =>
      name && limit
        ? replacing({ pos: name.pos, end: limit.end }, `$(command -v timeout >/dev/null && echo timeout ${limit.text})`)
        : [],
    );
  }
  const fallback = '# macOS has no `timeout`.\ncommand -v timeout >/dev/null || timeout() { shift; "$@"; }\n';
  return [insertion(endOfPreamble(text), fallback)];
}

function sedWithBackup({ text }: Snippet): Splice[] {
  return commandsNamed(['sed'], text).flatMap(({ node, isAlone, endsChain }) => {
    const args = commandWords(node).slice(1);
    const option = args.find((word) => /^-[Enr]*i$/.test(word.text));
    const operands = args.filter((word) => !word.text.startsWith('-'));
    const [script, file] = operands;
    if (!(isAlone || endsChain) || !option || !script?.value || !file || operands.length > 2 || /[*@]/.test(file.text))
      return [];
    const backup = file.text.replace(/"?$/, '.bak$&');
    return [insertion(option.end, '.bak'), insertion(node.end, ` && rm -f ${backup}`)];
  });
}

function balancedPatterns({ text }: Snippet): Splice[] {
  return nodesOf(text, 'Case')
    .filter(({ ancestors }) =>
      ancestors.some(({ type }) => type === 'CommandExpansion' || type === 'ProcessSubstitution'),
    )
    .flatMap(({ node }) => openPatternsOf(node, text).map(({ pos }) => insertion(pos, '(')));
}

/** Only arrays that start out empty. */
function guardedArrays({ text }: Snippet): Splice[] {
  return replacements(text, /(?<!\+)"\$\{(\w+)\[@\]\}"/g, ([all, name]) =>
    text.includes(`${name}=()`) ? `\${${name}[@]+${all}}` : undefined,
  );
}
