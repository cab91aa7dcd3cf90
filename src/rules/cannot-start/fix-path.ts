// A command that names its script wrongly, where the repository holds just one that could be meant.

import path from 'node:path';
import { distance } from 'fastest-levenshtein';
import { nodesOf } from '../../core/shell/syntax.ts';
import { difference } from '../../core/text/splices.ts';
import { ignoredFile } from '../../diagnose/ignored-file.ts';
import { execWordsOf, snippetsOf } from '../../hook-source/edit/snippets.ts';
import { pathNamedBy } from '../../hook-source/start.ts';
import { posixSpelling } from '../../hook-source/windows-paths.ts';
import type { Files } from '../../io/project/types.ts';
import type { HookFix } from '../fix.ts';
import { ROOT, rooted } from '../shared/fixes/paths.ts';

const { basename, dirname, extname } = path.posix;

export const forwardSlashes: HookFix = (context) => {
  const { hook, files, failedStart } = context;
  if (failedStart?.cause !== 'windows-path') return [];
  /** Gives `root`, and then the path from the project's root. */
  const rewritten = (written: string, root: string): string | undefined => {
    const word = posixSpelling(written);
    if (!word) return undefined;
    if (word === '$CLAUDE_PROJECT_DIR') return root;
    const named = pathNamedBy(word, hook);
    const file = files.stat(named) ? named : scriptMeant(named, files, () => true);
    return file && /^[\w./-]+$/.test(file) ? `${root}/${file}` : undefined;
  };
  const inShell = snippetsOf(context)
    .filter(({ isInline, language }) => isInline && language === 'shell')
    .flatMap(({ text, edit }) =>
      edit(
        nodesOf(text, 'Word').flatMap(({ node }) => {
          const better = rewritten(node.text, ROOT);
          return better ? { start: node.pos, end: node.end, text: better } : [];
        }),
      ),
    );
  const inArguments = execWordsOf(context).flatMap(({ text, edit }) =>
    edit(difference(text, rewritten(text, '${CLAUDE_PROJECT_DIR}') ?? text)),
  );
  return [
    { summary: 'Write its path with forward slashes, from `$CLAUDE_PROJECT_DIR`', edits: [...inShell, ...inArguments] },
  ];
};

export const pointAtScript: HookFix = (context) => {
  const { source, files, evidence, hook } = context;
  const { script } = source;
  // A file of the same name beside one that git ignores may be its source, or a template.
  if (!script || hook.pluginRoot || ignoredFile(script.path, files)) return [];
  const isTaken = (file: string): boolean =>
    evidence.configuration.hooks.some((other) => other.command !== hook.command && other.command.includes(file));
  const meant = files.stat(script.path) ? script.path : scriptMeant(script.path, files, isTaken);
  if (!meant) return [];

  const shellEdits = snippetsOf(context).flatMap(({ isInline, language, text, edit }) => {
    if (!isInline || language !== 'shell') return [];
    const splices = nodesOf(text, 'Word').flatMap(({ node }) => {
      if (node.value !== script.word) return [];
      const isRooted =
        /^("?\$\{?CLAUDE_PROJECT_DIR\b|\.?\/?\.claude)/.test(node.text) && node.text.includes(script.path);
      const better = isRooted ? node.text.replace(script.path, () => meant) : rooted(meant);
      return better === node.text ? [] : { start: node.pos, end: node.end, text: better };
    });
    return edit(splices);
  });
  const execEdits = execWordsOf(context)
    .filter(({ text }) => text === script.word)
    .flatMap(({ text, edit }) => edit(difference(text, `\${CLAUDE_PROJECT_DIR}/${meant}`)));
  // A script that is there is the problem only if the shell could not find it.
  const isLost =
    meant !== script.path || /not found|No such file|ENOENT|open|Cannot find/.test(context.run?.stderr ?? '');
  return isLost ? [{ summary: `Run \`${meant}\``, edits: [...shellEdits, ...execEdits] }] : [];
};

function scriptMeant(lost: string, files: Files, isTaken: (file: string) => boolean): string | undefined {
  const name = basename(lost).replaceAll('"', '');
  const fold = (file: string): string =>
    basename(file, extname(file))
      .toLowerCase()
      .replace(/[-_. ]/g, '');
  const near = [...new Set([...files.list('.claude'), ...files.list(dirname(lost))])].filter(
    (file) => extname(file) === extname(name),
  );
  const likenesses = [
    files.list().filter((file) => file.includes('/') && lost.replaceAll('"', '').endsWith(`/${file}`)),
    near.filter((file) => fold(file) === fold(name)),
    // `pre-edit` is close to `post-edit`, so a script that another hook runs is not taken for a misspelling.
    near.filter((file) => distance(fold(file), fold(name)) <= Math.min(2, fold(name).length / 5) && !isTaken(file)),
  ];
  const [only, ...others] = likenesses.find(({ length }) => length > 0) ?? [];
  return others.length === 0 && only && /^[\w./-]+$/.test(only) ? only : undefined;
}
