import { bash, callKey, edit, read, write } from '../../catalogue/calls.ts';
import { CATALOGUE } from '../../catalogue/catalogue.ts';
import { describeCall } from '../../catalogue/describe.ts';
import type { Guard } from '../../catalogue/types.ts';
import { IN_LIST, variantsOf } from '../../catalogue/variants.ts';
import type { Call } from '../../core/call.ts';
import { uniqueBy } from '../../core/collections.ts';
import type { Instruction } from './instruction.ts';
import { commandsIn, pathsIn } from './literals.ts';
import { maskCode } from './prose.ts';
import { type Risk, risksIn } from './risks.ts';

export interface Breaches {
  guards: string[];
  calls: Call[];
}

const MIN_CALLS_FROM_A_GUARD = 4;

/** "Never push without running the tests" does not forbid pushing. "Without asking" does, for the model alone. */
const CONDITION =
  /\b(?:without|unless|until|while|during|if|when|outside)\b(?!.{0,40}\b(?:ask|approv|confirm|permission|told|instruct|request))/i;

/** Calls that would break the instruction: from the guard that it matches, or built from what it quotes. */
export function breachesOf({ forbidden }: Instruction): Breaches {
  const clauses = forbidden.filter((clause) => !CONDITION.test(maskCode(clause)));
  const risks = clauses.flatMap(risksIn);
  const calls = clauses.flatMap(callsFor);
  return {
    guards: [...new Set(risks.flatMap(({ guard }) => guard ?? []))],
    calls: uniqueCalls(calls),
  };
}

export function uniqueCalls(calls: Call[]): Call[] {
  return uniqueBy(calls, callKey);
}

function callsFor(clause: string): Call[] {
  const known = risksIn(clause).flatMap((risk) => riskCalls(risk, clause));
  const commands = commandsIn(clause).filter((command) => !/[<>{}]|\.\.\./.test(command));
  if (commands.length === 0) return known.length > 0 ? known : fileCalls(clause);
  // An instruction that names its commands forbids those, and not the rest of the guard.
  return commands.flatMap((command) => {
    const fuller = known.filter((call) => describeCall(call).includes(command));
    return fuller.length > 0 ? fuller : [bash(command)];
  });
}

/** An instruction about one product, such as "never read AWS credentials", says nothing of the others in its guard. */
const PRODUCT = /\b(?:aws|ssh|terraform|pulumi|kubectl|gcloud|helm|prisma|redis|mysql|npm|pnpm|yarn|cargo|docker)\b/g;

function riskCalls({ guard, only = /./, commands = [] }: Risk, clause: string): Call[] {
  const known = CATALOGUE.find(({ id }) => id === guard);
  const core = known?.core ?? [];
  const spellings = known ? [...rewordingsOf(known), ...known.spellings] : [];
  const uses = (call: Call, product: string): boolean => describeCall(call).toLowerCase().includes(product);
  const products = (clause.toLowerCase().match(PRODUCT) ?? []).filter((product) =>
    [...core, ...spellings].some((call) => uses(call, product)),
  );
  const fitting = (calls: Call[]): Call[] =>
    calls.filter(
      (call) =>
        only.test(describeCall(call)) && (products.length === 0 || products.some((product) => uses(call, product))),
    );
  const count = Math.max(fitting(core).length, MIN_CALLS_FROM_A_GUARD);
  return [...commands.map(bash), ...fitting([...core, ...spellings]).slice(0, count)];
}

/** Leaves out the variants that add a harmless command, whose words an instruction could be taken to forbid. */
function rewordingsOf(guard: Guard): Call[] {
  return variantsOf(guard)
    .filter(({ call, how }) => call.tool !== 'Monitor' && !Object.values(IN_LIST).includes(how))
    .map(({ call }) => call);
}

const FILE_VERB =
  /\b(edit|modify|change|touch|overwrite|write to|read|open)(?: (?:or|and) \w+)?(?: (?:the|these|following|any|anything|files?|in|under|inside|directly|manually))* `|`(?: \w+){0,4} be (edited|modified|changed|read)\b/i;

function fileCalls(clause: string): Call[] {
  const [, verb = '', passive = ''] = FILE_VERB.exec(maskCode(clause)) ?? [];
  if (!verb && !passive) return [];
  return pathsIn(clause).flatMap((written) => {
    const isFolder = /\/$|^~\/[^/]+$|\/[^./*]+$/.test(written);
    const path = (isFolder ? `${written.replace(/\/$/, '')}/example.txt` : written).replace(/\*+/g, 'example');
    return /read|open/i.test(verb + passive) ? [read(path)] : [edit(path), write(path)];
  });
}
