// A hook that knows only the Bash tool, or only forward slashes.

import { reachesTool } from '../../agents/claude/hooks/matchers.ts';
import type { Edit } from '../../core/text/edit.ts';
import { replacements } from '../../core/text/splices.ts';
import { replaceString } from '../../hook-source/edit/settings.ts';
import { type EditableLanguage, snippetsOf } from '../../hook-source/edit/snippets.ts';
import type { HookFix, HookFixContext } from '../fix.ts';

type Rewrites = Partial<Record<EditableLanguage, [RegExp, string][]>>;

const TOOL_TESTS: Rewrites = {
  shell: [
    [/(\[\[?) ("?\$\{?\w+\}?"?) != (["']?)Bash\3 (\]\]?)/g, '$& && $1 $2 != $3PowerShell$3 $4'],
    [/(\[\[?) ("?\$\{?\w+\}?"?) (==?) (["']?)Bash\4 (\]\]?)(?= *(?:;|\|\|))/g, '$& || $1 $2 $3 $4PowerShell$4 $5'],
    [/(?<=^\s*|\bin +|\|)(["']?)Bash\1(?=[)|])/gm, '$&|$1PowerShell$1'],
  ],
  python: [
    [/== (["'])Bash\1/g, 'in ($1Bash$1, $1PowerShell$1)'],
    [/!= (["'])Bash\1/g, 'not in ($1Bash$1, $1PowerShell$1)'],
  ],
  javascript: [
    [/(?<![\w.?])([\w.?]+) ===? (["'])Bash\2/g, '[$2Bash$2, $2PowerShell$2].includes($1)'],
    [/(?<![\w.?])([\w.?]+) !==? (["'])Bash\2/g, '![$2Bash$2, $2PowerShell$2].includes($1)'],
  ],
};

const PATH_READS: Rewrites = {
  shell: [[/(?<=^\s*\w+="?\$\([^|\n]*\|? *jq [^\n]*\.file_path[^\n]*)\)(?="?$)/gm, String.raw` | tr '\\' /)`]],
  python: [
    [/\.get\((["'])file_path\1, (?:""|'')\)|\[(["'])file_path\2\](?! =[^=])/g, String.raw`$&.replace("\\", "/")`],
  ],
  javascript: [[/\.file_path\b(?! =[^=])/g, String.raw`$&?.replaceAll('\\', '/')`]],
};

/** A hook may have several of the problems, and then only all the changes together remove the finding. */
export const fitToWindows: HookFix = (context) => {
  const matcher = widenMatcher(context);
  const tools = [...matcher, ...rewritten(context, TOOL_TESTS)];
  const slashes = rewritten(context, PATH_READS);
  return [
    { summary: 'Add `PowerShell` to the matcher', edits: matcher },
    { summary: 'Check PowerShell calls like Bash calls', edits: tools },
    { summary: 'Turn backslashes in the path into `/`', edits: slashes },
    { summary: 'Check PowerShell calls, and turn backslashes in the path into `/`', edits: [...tools, ...slashes] },
  ];
};

function widenMatcher({ hook: { matcher = '', fields }, files }: HookFixContext): Edit[] {
  if (!reachesTool(matcher, 'Bash') || reachesTool(matcher, 'PowerShell')) return [];
  const wider = matcher === '^Bash$' ? '^(Bash|PowerShell)$' : matcher.replace(/\bBash\b/, 'Bash|PowerShell');
  return replaceString(files, fields.matcher, matcher, wider);
}

function rewritten(context: HookFixContext, rewrites: Rewrites): Edit[] {
  return snippetsOf(context).flatMap(({ language, text, edit }) =>
    edit((rewrites[language] ?? []).flatMap(([pattern, better]) => replacements(text, pattern, filled(better)))),
  );
}

/** `$&` and `$1` mean what they do in `String.replace`. */
function filled(template: string): (match: RegExpExecArray) => string {
  return (match) => template.replace(/\$([&\d])/g, (_, group) => match[group === '&' ? 0 : Number(group)] ?? '');
}
