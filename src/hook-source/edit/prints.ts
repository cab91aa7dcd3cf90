// The statements that write to stdout, each with the change that makes it write to stderr.
import type { Redirection, SyntaxNode } from 'unbash';
import { commandWords, nodesOf } from '../../core/shell/syntax.ts';
import type { Splice } from '../../core/text/edit.ts';
import { insertion, replacements } from '../../core/text/splices.ts';
import { endOfGroup, importOfSys, skeletonOf } from './skeleton.ts';
import type { EditableLanguage, Site, Snippet } from './snippets.ts';

const RENAMED: Record<Exclude<EditableLanguage, 'shell'>, [RegExp, string | ((match: RegExpExecArray) => string)][]> = {
  python: [[/(?<=\bsys\.)stdout(?=\.(buffer\.)?write\b|\s*[,)])/g, 'stderr']],
  javascript: [
    [/(?<=\bconsole\.)(log|info|debug)\b/g, 'error'],
    [/(?<=\b(process|Deno|Bun)\.)stdout(?=\.write|\.fd|,)/g, 'stderr'],
    [/(?<=\bwrite(File)?Sync\()1(?=,)/g, '2'],
  ],
  ruby: [
    [/(?<![\w.:$])puts\b/g, 'warn'],
    [/(?<![\w.:$])printf?\b/g, ([name]) => `$stderr.${name}`],
    [/(\$stdout|STDOUT)(?=\.(puts|print|write)| <<)/g, '$stderr'],
  ],
  perl: [
    [
      /(?<![\w$>])(printf?|say)\b *\(?(?![ (]*(STD|\{|\$\w+ +["$]))/g,
      ([call]) => `${call.replace(/\w$/, '$& ')}STDERR `,
    ],
    [/(?<=\b(printf?|say)[ (]+)STDOUT\b/g, 'STDERR'],
  ],
};

export function printsIn(snippet: Snippet): Site[] {
  if (snippet.language === 'shell') return shellPrints(snippet);
  const skeleton = skeletonOf(snippet);
  const renamed = RENAMED[snippet.language]
    .flatMap(([pattern, better]) => replacements(skeleton, pattern, better))
    .map((splice) => ({
      snippet,
      start: splice.start,
      end: endOfGroup(skeleton, splice.start, /^[;\n]/),
      splices: [splice],
    }));
  return snippet.language === 'python' ? [...renamed, ...pythonPrints(snippet, skeleton)] : renamed;
}

function pythonPrints(snippet: Snippet, skeleton: string): Site[] {
  const needed = importOfSys(snippet);
  return [...skeleton.matchAll(/(?<![\w.])print\(/g)].flatMap(({ index: start, 0: call }) => {
    const end = endOfGroup(skeleton, start + call.length);
    const written = skeleton.slice(start, end).trimEnd();
    if (/\bfile\s*=/.test(written)) return [];
    const comma = separatorAfter(written);
    return { snippet, start, end, splices: [...needed, insertion(start + written.length, `${comma}file=sys.stderr`)] };
  });
}

/** What must come between a call's arguments so far and one more. */
function separatorAfter(written: string): string {
  if (written.endsWith('(')) return '';
  return written.endsWith(',') ? ' ' : ', ';
}

function shellPrints(snippet: Snippet): Site[] {
  return nodesOf(snippet.text, 'Command').flatMap(({ node, ancestors }) => {
    const words = commandWords(node);
    const document = node.redirects.find((each) => each.type === 'HereDoc');
    const isPrint = /^(echo|printf)$/.test(words[0]?.value ?? '') || (words[0]?.value === 'cat' && document);
    const chain = [...ancestors, node];
    if (!isPrint || chain.some((each, depth) => divertsOutput(each, chain[depth + 1]))) return [];
    const redirect: Splice = insertion(Math.max(words.at(-1)?.end ?? 0, document?.delimiter?.end ?? 0), ' >&2');
    return { snippet, start: node.pos, end: document?.closing?.end ?? node.end, splices: [redirect] };
  });
}

export function divertsOutput(node: SyntaxNode, child: SyntaxNode | undefined): boolean {
  const isOfStdout = (redirect: Redirection): boolean =>
    redirect.operator.includes('>') &&
    (redirect.descriptor?.type !== 'FileDescriptor' || redirect.descriptor.value === 1);
  if (node.type === 'Pipeline') return node.commands.at(-1) !== child;
  if (node.type === 'Command' || node.type === 'Redirected') return node.redirects.some(isOfStdout);
  return node.type === 'CommandExpansion' || node.type === 'ProcessSubstitution';
}

export const codeAt = ({ snippet, start, end }: Site): string => snippet.text.slice(start, end);
export const printsJson = (site: Site): boolean => /json|\{\s*\\?["']\w+\\?["']\s*:/i.test(codeAt(site));
