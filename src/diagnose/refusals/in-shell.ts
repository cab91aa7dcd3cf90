import type { Command, SyntaxNode } from 'unbash';
import { type NodeInTree, nodesOf, partsOf } from '../../core/shell/syntax.ts';
import { insertion } from '../../core/text/splices.ts';
import type { Snippet } from '../../hook-source/edit/snippets.ts';
import { ANSWER_KEY, announcesBlock, STOPPING_JSON, STOPPING_WORD, type WayOut, type WayOutFinder } from './way-out.ts';

const HOLDS_EXIT_CODE = /^(\w*exit\w*|status|rc|ret\w*|result|code)$/i;
const PRINTS = /^(echo|printf|cat|jq|)$/;
const PREPARES = /^(!\s*)?(command -v|which|type|hash|cd|source|\.|mkdir|\w+=\$\(mktemp)\b/;
const BRANCHING = ['If', 'Elif', 'CaseItem', 'For', 'While', 'AndOr'];

const parsed = new WeakMap<Snippet, NodeInTree<Command>[]>();

export const inShell: WayOutFinder = {
  direct: (snippet, constants) =>
    commandsOf(snippet).flatMap((command) => {
      const { words, assignments } = partsOf(command.node);
      const [program = '', first = ''] = words;
      const value = constants.get(first.replace(/^\$\{?|\}$/g, '')) ?? first;
      if (program === 'exit' && /^[1-9]\d*$/.test(value)) return wayOut(command, snippet, { exitCode: Number(value) });
      const keepsTwo = assignments.some(({ name, value }) => HOLDS_EXIT_CODE.test(name) && value === '2');
      const isConstant = assignments.some(({ name }) => constants.has(name));
      if ((program === 'return' && value === '2') || (!program && keepsTwo && !isConstant)) {
        return wayOut(command, snippet, { exitCode: 2 });
      }
      return printed(command, snippet);
    }),
  callsOf: (name, snippet) =>
    commandsOf(snippet).flatMap((command) => (command.node.name?.value === name ? wayOut(command, snippet) : [])),
};

function commandsOf(snippet: Snippet): NodeInTree<Command>[] {
  // Inside backticks with escapes, positions are those of another text.
  const isInPlace = ({ node: { name } }: NodeInTree<Command>): boolean =>
    !name || snippet.text.startsWith(name.text, name.pos);
  const commands = parsed.get(snippet) ?? nodesOf(snippet.text, 'Command').filter(isInPlace);
  parsed.set(snippet, commands);
  return commands;
}

function printed(command: NodeInTree<Command>, snippet: Snippet): WayOut[] {
  const { node } = command;
  const { words } = partsOf(node);
  const [program = '', ...args] = words;
  const found = (only?: WayOut['only']): WayOut[] => [
    wayOut(command, snippet, { only, isFilter: !only && isFilter(words) }),
  ];
  if (!PRINTS.test(program)) return STOPPING_WORD.test(args[0] ?? '') && program !== 'grep' ? found() : [];

  const documents = node.redirects.flatMap((each) => (each.type === 'HereDoc' ? each.body.text : []));
  const text = [snippet.text.slice(node.pos, node.end), ...documents].join('\n');
  // An assignment from a command is that command's doing.
  if (!program && text.includes('$(')) return [];
  const isPassedIn = args.some((word, at) => STOPPING_WORD.test(word) && args[at - 2] === '--arg');
  if (isPassedIn || STOPPING_JSON.test(text)) return found();
  if (program !== 'jq' && announcesBlock(args.at(-1) ?? '')) return found('message');
  return text.includes('{') && ANSWER_KEY.test(text) ? found('remark') : [];
}

function isFilter([program, ...args]: string[]): boolean {
  return program === 'jq' && args.some((word) => /\bthen\b|\bselect\(/.test(word));
}

function wayOut({ node, ancestors }: NodeInTree<Command>, snippet: Snippet, extra: Partial<WayOut> = {}): WayOut {
  const owner = ancestors.findLast((each) => each.type === 'Function');
  const inside = [...ancestors.slice(owner ? ancestors.indexOf(owner) : 0), node];
  const isBranching = (each: SyntaxNode, index: number): boolean =>
    BRANCHING.includes(each.type) && !(each.type === 'AndOr' && each.commands[0] === inside[index + 1]);
  const index = inside.findLastIndex(isBranching);
  const [fork, branch] = index < 0 ? [] : [inside[index], inside[index + 1]];
  const tested = fork && 'clause' in fork ? fork.clause : fork;
  return {
    snippet,
    start: node.pos,
    statement: node.pos,
    owner: owner && { name: owner.name.value, start: owner.pos },
    branch: branch?.pos,
    isOnError: tested !== undefined && PREPARES.test(snippet.text.slice(tested.pos, tested.end)),
    probe: (id) => [insertion(node.pos, `hookproof_at=${id} `)],
    ...extra,
  };
}
