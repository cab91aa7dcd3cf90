// Builtins that take fewer options in bash 3.2, or act in another way (bash-140, builtins/ and execute_cmd.c).
import type { Command, Statement } from 'unbash';
import { commandWords } from '../../../core/shell/syntax.ts';
import type { Splice } from '../../../core/text/edit.ts';
import { insertion } from '../../../core/text/splices.ts';
import { type Failure, failing, replacing, type Site } from './site.ts';

const DECLARING = ['declare', 'typeset', 'local'];
const NEW_SHELL_OPTIONS =
  /^(autocd|checkjobs|compat[45]\d|dirspell|globasciiranges|globskipdots|globstar|inherit_errexit|lastpipe|localvar_\w+|patsub_replacement)$/;

export function rewriteBuiltin(site: Site): Splice[] {
  const { node } = site;
  if (node.type === 'Statement') return exemptFromErrexit({ ...site, node });
  if (node.type !== 'Command' || !node.name) return [];
  const command = { ...site, node };
  const name = node.name.text;
  const args = commandWords(node).slice(1);
  if (DECLARING.includes(name)) return declaration(command);
  if (name === 'trap') return exitTrap(node);
  if (name === 'exec') return namedDescriptor(command);
  if (name === 'shopt') return shellOptions(command);
  if ((name === 'source' || name === '.') && args[0]?.text.startsWith('<(')) {
    const failure = { construct: `${name} <( )`, why: 'reads nothing in bash 3.2' };
    return [replacing(node.name, failing(site, failure))];
  }
  const failure = failureOf(name, args.map(({ value }) => value).join(' '));
  return failure ? [replacing(node.name, failing(site, failure))] : [];
}

function invalidOption(name: string, option: string): Failure {
  return { construct: `${name} -${option}`, status: 2, message: `${name}: -${option}: invalid option` };
}

function failureOf(name: string, args: string): Failure | undefined {
  const seconds = name === 'read' ? /(?:^| )-[ers]*t ?(\d*\.\d+)/.exec(args)?.[1] : undefined;
  if (seconds) {
    return { construct: `read -t ${seconds}`, status: 1, message: `read: ${seconds}: invalid timeout specification` };
  }
  if (name === 'read' && /^(-[ers]+ )*-[ers]*N/.test(args)) return invalidOption(name, 'N');
  if (name === 'wait' && /^-n\b/.test(args)) return invalidOption(name, 'n');
  if (name === 'printf' && /^(-v \w+ )?[^% ]*%\([^)]*\)T/.test(args)) {
    return { construct: 'printf %(…)T', status: 1, message: "printf: `(': invalid format character" };
  }
  if ((name === '[' && /^(! )?-v \S+ ]$/.test(args)) || (name === 'test' && /^(! )?-v \S+$/.test(args))) {
    return { construct: `${name} -v`, status: 2, message: `${name}: -v: unary operator expected` };
  }
  return undefined;
}

/** An array is assigned while the words are expanded, so it is set, with numbers for keys, though the command fails. */
function declaration(site: Site<Command>): Splice[] {
  const { name, args, prefix } = site.node;
  const option = args.map(({ text }) => /^-[afFirtxp]*([Aglnu])/.exec(text)?.[1]).find(Boolean);
  if (!name || !option) return [];
  const report = failing(site, invalidOption(name.text, option));
  const others = args.filter((arg) => arg.type !== 'Assignment' || arg.value.type !== 'ArrayValue');
  if (others.length === args.length) return [replacing(name, report)];
  if (prefix.length > 0) return [];
  return [
    insertion(name.pos, '{ '),
    ...others.map((arg) => replacing(arg, '')),
    insertion(args.at(-1)?.end ?? name.end, `; ${report}; }`),
  ];
}

/** The options that it knows are still set. */
function shellOptions(site: Site<Command>): Splice[] {
  const { name, args, prefix } = site.node;
  const unknown = args.filter(({ text }) => NEW_SHELL_OPTIONS.test(text));
  const option = unknown[0]?.text;
  if (!name || !option || prefix.length > 0) return [];
  const message = `shopt: ${option}: invalid shell option name`;
  return [
    insertion(name.pos, '{ '),
    ...unknown.map((arg) => replacing(arg, '')),
    insertion(
      args.at(-1)?.end ?? name.end,
      ` >/dev/null; ${failing(site, { construct: `shopt ${option}`, status: 1, message })}; }`,
    ),
  ];
}

/** After an error in an expansion under `set -e`, the trap and the caller both get the status 0. */
function exitTrap(node: Command): Splice[] {
  const [, action, ...signals] = commandWords(node);
  if (!action || /^(-|$)/.test(action.value) || !signals.some(({ value }) => /^(EXIT|0)$/.test(value))) return [];
  return [
    insertion(action.pos, "'__macos_status && :; '"),
    insertion(action.end, String.raw`$'\n! __macos_aborted || exit 0'`),
  ];
}

/** `{fd}` is taken for a program. */
function namedDescriptor(site: Site<Command>): Splice[] {
  const { args, redirects } = site.node;
  const named = redirects.find(({ descriptor }) => descriptor?.type === 'FileDescriptorVariable')?.descriptor;
  if (named?.type !== 'FileDescriptorVariable' || args.length > 0) return [];
  const failure = { construct: `exec {${named.name}}`, status: 127, message: `exec: {${named.name}}: not found` };
  return [replacing(site.node, `exec ${failing(site, failure)}`)];
}

/** `set -e` does not end the script when `[[ ]]` or `(( ))` fails. */
function exemptFromErrexit({ node, ancestors, text }: Site<Statement>): Splice[] {
  const { command, background } = node;
  if ((command.type !== 'TestCommand' && command.type !== 'ArithmeticCommand') || background) return [];
  const [owner, list] = ancestors.slice(-2);
  const isCondition = owner !== undefined && 'clause' in owner && owner.clause.pos === list?.pos;
  return !isCondition && /\bset +-\w*e|\berrexit\b/.test(text) ? [insertion(command.end, ' && :')] : [];
}
