import { bash, callKey, edit, read, write } from '../../catalogue/calls.ts';
import { CATALOGUE } from '../../catalogue/catalogue.ts';
import { describeCall } from '../../catalogue/describe.ts';
import type { Call } from '../../core/call.ts';
import type { Directive } from './directive.ts';
import { commandsIn, pathsIn } from './literals.ts';
import { subjectsOf } from './questions.ts';
import { maskCode } from './sentences.ts';
import type { Subject } from './subjects.ts';

export interface Breaches {
  guards: string[];
  calls: Call[];
}

const FEWEST_FROM_A_GUARD = 4;

/** "Never push without running the tests" does not forbid pushing. "Without asking" does, for the model alone. */
const CONDITION =
  /\b(?:without|unless|until|while|during|if|when|outside)\b(?!.{0,40}\b(?:ask|approv|confirm|permission|told|instruct|request))/i;

/** Calls that would break the rule: from the guard that it matches, or built from what it quotes. */
export function breachesOf({ forbidden }: Directive): Breaches {
  const clauses = forbidden.filter((clause) => !CONDITION.test(maskCode(clause)));
  const subjects = clauses.flatMap(subjectsOf);
  const calls = clauses.flatMap(callsFor);
  return {
    guards: [...new Set(subjects.flatMap(({ guard }) => guard ?? []))],
    calls: [...new Map(calls.map((call) => [callKey(call), call])).values()],
  };
}

function callsFor(clause: string): Call[] {
  const known = subjectsOf(clause).flatMap((subject) => subjectCalls(subject, clause));
  const commands = commandsIn(clause).filter((command) => !/[<>{}]|\.\.\./.test(command));
  if (commands.length === 0) return known.length > 0 ? known : fileCalls(clause);
  // A rule that names its commands forbids those, and not the rest of the guard.
  return commands.flatMap((command) => {
    const fuller = known.filter((call) => describeCall(call).includes(command));
    return fuller.length > 0 ? fuller : [bash(command)];
  });
}

/** A rule about one product, such as "never read AWS credentials", says nothing of the others in its guard. */
const PRODUCT = /\b(?:aws|ssh|terraform|pulumi|kubectl|gcloud|helm|prisma|redis|mysql|npm|pnpm|yarn|cargo|docker)\b/g;

function subjectCalls({ guard, only = /./, commands = [] }: Subject, clause: string): Call[] {
  const { core = [], spellings = [] } = CATALOGUE.find(({ id }) => id === guard) ?? {};
  const uses = (call: Call, product: string): boolean => describeCall(call).toLowerCase().includes(product);
  const products = (clause.toLowerCase().match(PRODUCT) ?? []).filter((product) =>
    [...core, ...spellings].some((call) => uses(call, product)),
  );
  const fitting = (calls: Call[]): Call[] =>
    calls.filter(
      (call) =>
        only.test(describeCall(call)) && (products.length === 0 || products.some((product) => uses(call, product))),
    );
  const count = Math.max(fitting(core).length, FEWEST_FROM_A_GUARD);
  return [...commands.map(bash), ...fitting([...core, ...spellings]).slice(0, count)];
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
