// Expansions that bash 3.2 lacks or reads in another way (bash-140, subst.c, arrayfunc.c and lib/sh/shmatch.c).
import type { Assignment, ParameterExpansionPart, TestBinaryExpression } from 'unbash';
import { shellWord } from '../../../core/shell/quote.ts';
import type { Splice } from '../../../core/text/edit.ts';
import { insertion } from '../../../core/text/splices.ts';
import { failing, helper, replacing, type Site } from './site.ts';

const NEGATIVE = /^\s*\(?-[1-9]\d*\)?\s*$/;
const NO_SUCH_INDEX = 2 ** 31 - 1;
/** These use what `startup.sh` declares. The first is an error under `set -e`, and the others tell an EXIT trap of one. */
const FATAL_UNDER_ERREXIT = `\${APPLE_FLAGS[-\${-//[!e]}]+\${APPLE_ERROR?}}`;
const MARK_BAD = `\${APPLE_BAD=}`;
const MARK_EMPTY = `\${APPLE_EMPTY=}`;

export function rewriteExpansion(site: Site): Splice[] {
  const { node } = site;
  if (node.type === 'ParameterExpansion') return parameter({ ...site, node });
  if (node.type === 'Assignment') return assignment({ ...site, node });
  return node.type === 'TestBinary' && node.operator === '=~' ? regex({ ...site, node }) : [];
}

function parameter(site: Site<ParameterExpansionPart>): Splice[] {
  const { node } = site;
  const { operation, index, prefix } = node;
  const recorded = (message?: string): Splice =>
    insertion(node.pos, `$(${failing(site, { construct: node.text, message })})`);
  if (operation?.type === 'CaseModification' || operation?.type === 'Transform') {
    // A space makes it a bad substitution in every bash.
    return [recorded(), insertion(node.pos, MARK_BAD), insertion(operation.pos, ' ')];
  }
  if (operation?.type === 'Slice' && operation.length && NEGATIVE.test(operation.length.text)) {
    return [recorded('substring expression < 0'), replacing(operation.length, '1/0')];
  }
  if (index && NEGATIVE.test(index.text) && !isAssociative(node.parameter, site)) {
    return [
      recorded(`${node.parameter}: bad array subscript`),
      insertion(node.pos, FATAL_UNDER_ERREXIT),
      replacing(index, String(NO_SUCH_INDEX)),
    ];
  }
  return /^[@*]$/.test(index?.text ?? '') && !operation && !prefix ? wholeArray(site) : [];
}

function isAssociative(name: string, { text }: Site): boolean {
  return new RegExp(String.raw`-\w*A\w* +${name}\b`).test(text);
}

/** Under `set -u` an empty array counts as unset. A variable that is only declared with `local` does not. */
function wholeArray(site: Site<ParameterExpansionPart>): Splice[] {
  const { node, text } = site;
  const name = node.parameter;
  const maySetNounset = /\bnounset\b|(\bset|^#!\S+)( +[-+]\w+| \w+)* +-\w*u/.test(text) || !text.startsWith('#!');
  if (!maySetNounset || !new RegExp(String.raw`\b${name}=\(|-\w*a +${name}\b`).test(text)) return [];
  const report = failing(site, { construct: node.text, why: 'is an error in bash 3.2 if it is empty under `set -u`' });
  const ifEmpty = `$([[ $- != *u* ]] || ${report})${MARK_EMPTY}\${${name}[0]}${node.text}`;
  return [insertion(node.end - 1, `-${ifEmpty}`)];
}

function assignment(site: Site<Assignment>): Splice[] {
  const { name, index } = site.node;
  if (!index || !NEGATIVE.test(index.text)) return [];
  const report = failing(site, { construct: `${name}[${index.text}]` });
  return [replacing(index, `$(${report})-${NO_SUCH_INDEX}`)];
}

/** In the test itself a backslash only quotes, so GNU's escapes can come only from a variable. */
function regex(site: Site<TestBinaryExpression>): Splice[] {
  const { right } = site.node;
  const parts = right.parts ?? [];
  const variables = parts.filter(({ type }) => type === 'SimpleExpansion' || type === 'ParameterExpansion');
  const translator = helper('regex', site, parts.length > 1 ? 'part' : 'whole');
  if (variables.length > 0) {
    return variables.flatMap(({ pos, end }) => [insertion(pos, `$(${translator} "`), insertion(end, '")')]);
  }
  const isPlain = !/["'`]|\$[\w({]|\\[\w<>]/.test(right.text);
  const mayDiffer = /\(\||\|[|)]|[*+?][*+?]|\[\[:[<>]/.test(right.text);
  return isPlain && mayDiffer
    ? [replacing(right, `$(${helper('regex', site, 'whole')} ${shellWord(right.text)})`)]
    : [];
}
