import { nodesOf, partsOf } from '../../core/shell/syntax.ts';
import { programIndex } from '../../core/shell/wrappers.ts';
import type { Splice } from '../../core/text/edit.ts';
import { insertion } from '../../core/text/splices.ts';
import { snippetsOf } from '../../hook-source/edit/snippets.ts';
import type { HookFix } from '../fix.ts';
import { checkBehind, failedBlocks, refusalBehind } from '../shared/failed-blocks.ts';
import { exitWithTwo } from '../shared/fixes/exit-code.ts';

/** A hook may have an `exit 1` of its own too, and works only once both are fixed. */
export const blockOnFailedCheck: HookFix = (context) => {
  const failed = context.refusals ? failedBlocks(context, context.evidence) : [];
  const checks = failed.flatMap((result) =>
    refusalBehind(result, context) ? [] : (checkBehind(result, context) ?? []),
  );
  const edits = snippetsOf(context)
    .filter(({ language }) => language === 'shell')
    .flatMap(({ text, edit }) => edit(afterChecks(text, checks)));
  if (edits.length === 0) return [];
  const summary = 'Exit with 2 when a check fails';
  return [{ summary, edits }, ...exitWithTwo(context).map((own) => ({ summary, edits: [...edits, ...own.edits] }))];
};

/** Only where nothing looks at the check's result. Claude hears stderr alone, so the output goes there. */
function afterChecks(script: string, checks: string[]): Splice[] {
  return nodesOf(script, 'Command').flatMap(({ node, ancestors }) => {
    const { words } = partsOf(node);
    const command = `${words.slice(programIndex(words)).join(' ')} `;
    const isResultUsed = ancestors.some((each, depth) => {
      const inner = ancestors[depth + 1] ?? node;
      if (each.type === 'AndOr') return each.operators.includes('||');
      return 'clause' in each
        ? each.clause === inner
        : ['Pipeline', 'CommandExpansion', 'Subshell'].includes(each.type);
    });
    if (isResultUsed || words[0] === 'exec' || !checks.some((check) => command.startsWith(`${check} `))) return [];
    const chain = ancestors.at(-1);
    const isLast = chain?.type !== 'AndOr' || chain.commands.at(-1) === node;
    const output = node.redirects.length > 0 ? '' : ' >&2';
    // A test before it in the chain would otherwise block whenever it is false.
    const isGuarded =
      chain?.type === 'AndOr' &&
      chain.commands.some((each) => each !== node && !isStep(script.slice(each.pos), checks));
    if (isGuarded) return [insertion(node.pos, '{ '), insertion(node.end, `${output} || exit 2; }`)];
    return insertion(node.end, isLast ? `${output} || exit 2` : output);
  });
}

function isStep(code: string, checks: string[]): boolean {
  return ['cd ', ...checks].some((start) => code.startsWith(start));
}
