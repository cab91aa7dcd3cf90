// Finds fields and variables that a hook reads and never gets, on any event, by giving them and watching what changes.

import { readAnswer } from '../../agents/claude/hooks/answer.ts';
import { isMeantFor } from '../../agents/claude/hooks/reach.ts';
import { uniqueBy } from '../../core/collections.ts';
import type { Hook } from '../../core/hook.ts';
import { isRecord } from '../../core/json.ts';
import { shellWord } from '../../core/shell/quote.ts';
import { triggerCalls, wantedTexts } from '../../diagnose/triggers.ts';
import { afterFailure, readOf, type UnsentGuess, unsentGuesses, valueAt } from '../../diagnose/unsent-names.ts';
import { findLine } from '../../hook-source/search.ts';
import { isStop } from '../../verdict/answers.ts';
import { givenOf, toolOf } from '../../verdict/results.ts';
import type { HookInput } from '../../verdict/types.ts';
import { type Act, actsIn, recordersFor, withRecorders } from '../behaviour.ts';
import type { HookEvidence, UnsentInput } from '../evidence.ts';
import type { HookRunner } from '../hook-runner.ts';

type Payload = Record<string, unknown>;

const MAX_SAMPLES = 8;
const MAX_GUESSES = 8;
const MAX_TEXTS = 40;
/** Any formatter finds something to change in it. */
const UNTIDY = 'x  =  1  \r\n\n\n\n\t ';
/** Free text in a payload, which is filled with what the hook's own patterns look for. */
const TEXT_FIELDS = ['prompt', 'last_assistant_message', 'error', 'tool_response.stdout', 'tool_response.stderr'];

interface Behaviour {
  /** By a key that leaves out what differs from run to run. */
  acts: Map<string, Act>;
  blocks: boolean;
}

export async function findUnsentInput(runner: HookRunner, subject: HookEvidence): Promise<UnsentInput | undefined> {
  const { hook, source, ordinary } = subject;
  const hasGuesses = ordinary.some(({ input }) => new Trial(runner, subject, input).guesses.length > 0);
  if (!hasGuesses || hook.shell === 'powershell') return undefined;

  for (const input of samplesFor(runner, subject)) {
    const found = await new Trial(runner, subject, input).run();
    if (!found) continue;
    const { needed, effect } = found;
    return {
      names: needed.map(({ kind, name, actual }) => ({ kind, name, actual })),
      effect,
      at: findLine(source, ...needed.map(readOf)) ?? hook.location,
      result: await runner.run(hook, input),
    };
  }
  return undefined;
}

/** Inputs that the hook would act on if it saw them. */
function samplesFor(
  runner: HookRunner,
  { hook, source, ordinary, rootCause, explored = [] }: HookEvidence,
): HookInput[] {
  const texts = wantedTexts(source.lines.map(({ text }) => text)).slice(0, MAX_TEXTS);
  const plain = uniqueBy(ordinary, toolOf).map(({ input }) => input);
  const reaches = isMeantFor(hook, runner.staging.pathsOf());
  const [first = [], ...others] = plain.map(({ call }) => (call ? triggerCalls(call, texts).filter(reaches) : []));
  const triggers = [...first.slice(0, 4), ...others.flatMap((calls) => calls.slice(0, 1)), ...first.slice(4)];
  const withText = (input: HookInput): HookInput => {
    const payload: Payload = JSON.parse(runner.staging.stdinOf(hook, input));
    const paths = texts.length > 0 ? TEXT_FIELDS.filter((path) => typeof valueAt(payload, path) === 'string') : [];
    const filled = paths.reduce((each, path) => withValue(each, path, texts.join('\n')), payload);
    const changed = Object.entries(filled).filter(([key, value]) => value !== payload[key]);
    return changed.length > 0 ? { ...input, fields: Object.fromEntries(changed) } : input;
  };
  const known = rootCause?.kind === 'wrong-input' ? [rootCause.result.input] : [];
  const samples = [
    ...known,
    ...[...plain, ...triggers.map((call) => ({ call }))].map(withText).map(untidy),
    ...plain.slice(0, 1),
  ];
  return uniqueBy(samples, (input) => JSON.stringify(input))
    .slice(0, MAX_SAMPLES)
    .concat(explored.filter((input) => !givenOf(input)?.env));
}

function untidy(input: HookInput): HookInput {
  const { call } = input;
  const key = ['content', 'new_string'].find((each) => typeof call?.input[each] === 'string');
  if (!call || !key) return input;
  return { ...input, call: { ...call, input: { ...call.input, [key]: `${call.input[key]}\n${UNTIDY}` } } };
}

/** One input, given with and without the names that the hook may be waiting for. */
class Trial {
  readonly guesses: UnsentGuess[];
  private readonly payload: Payload;

  constructor(
    private readonly runner: HookRunner,
    private readonly subject: HookEvidence,
    private readonly input: HookInput,
  ) {
    const { hook, source } = subject;
    const start = runner.staging.startOf(hook, runner.configuration, input);
    this.payload = JSON.parse(runner.staging.stdinOf(hook, input));
    this.guesses = 'env' in start ? unsentGuesses(source, this.payload, start.env).slice(0, MAX_GUESSES) : [];
  }

  async run(): Promise<{ needed: UnsentGuess[]; effect: UnsentInput['effect'] } | undefined> {
    return (await this.compare(this.guesses)) ?? this.compare(afterFailure(this.guesses), true);
  }

  /** A hook that only does less after a failure loses nothing, so there it `mustAct`. */
  private async compare(guesses: UnsentGuess[], mustAct = false): ReturnType<Trial['run']> {
    if (guesses.length === 0) return undefined;
    const [without, given] = await Promise.all([this.watch(guesses, []), this.watch(guesses, guesses)]);
    if (!without || !given || isSame(without, given)) return undefined;
    const added = [...given.acts].flatMap(([key, act]) => (without.acts.has(key) ? [] : act));
    if (mustAct && added.every(({ kind, detail }) => kind === 'exit' && detail === '0')) return undefined;
    // The difference may be the hook's own, as when it picks a message at random.
    if (!isSame(without, await this.watch(guesses, [], { decoy: 'z' }))) return undefined;

    const needed: UnsentGuess[] = [];
    for (const guess of await this.fewestFor(given, guesses)) {
      if (!(await this.isFallback(guess, guesses, without))) needed.push(guess);
    }
    const { kind = 'output', name } = added.find((act) => act.kind !== 'exit') ?? added[0] ?? {};
    const effect: UnsentInput['effect'] = given.blocks && !without.blocks ? { kind: 'block' } : { kind, name };
    return needed.length > 0 ? { needed, effect } : undefined;
  }

  /** A hook may wait for several names at once, so the needless guesses are dropped one by one. */
  private async fewestFor(behaviour: Behaviour, guesses: UnsentGuess[]): Promise<UnsentGuess[]> {
    let needed = guesses;
    for (const guess of guesses.toReversed()) {
      const others = needed.filter((each) => each !== guess);
      if (others.length > 0 && isSame(behaviour, await this.watch(guesses, others))) needed = others;
    }
    return needed;
  }

  /** It is one if the hook misses the real field once that is hidden. */
  private async isFallback({ realKey }: UnsentGuess, guesses: UnsentGuess[], without: Behaviour): Promise<boolean> {
    return realKey !== undefined && !isSame(without, await this.watch(guesses, [], { hidden: realKey }));
  }

  /**
   * What is not `given` is sent under a decoy's name, which is undone in what the hook does. So a hook that merely
   * copies its input or its environment behaves the same either way.
   */
  private async watch(
    all: UnsentGuess[],
    given: UnsentGuess[],
    { decoy = 'q', hidden = '' } = {},
  ): Promise<Behaviour | undefined> {
    const { hook, source } = this.subject;
    const mark = `${decoy}x${decoy}_`;
    const nameOf = (guess: UnsentGuess): string =>
      given.includes(guess) ? guess.name : guess.name.replace(/\w+$/, `${mark}$&`);
    const ofKind = (kind: UnsentGuess['kind']): UnsentGuess[] => all.filter((guess) => guess.kind === kind);
    const payload = ofKind('field').reduce((each, guess) => withValue(each, nameOf(guess), guess.value), this.payload);
    const stdin = JSON.stringify(payload);
    const env = Object.fromEntries(ofKind('variable').map((guess) => [nameOf(guess), asText(guess.value)]));
    const run = await this.runner.watch(
      withRecorders(withArguments(hook, given, source.files.length > 0)),
      { ...this.input, env },
      `${hidden ? stdin.replaceAll(`"${hidden}":`, `"${mark}${hidden}":`) : stdin}\n`,
      recordersFor(source, this.runner.staging.pathsOf(this.input)),
    );
    if (run?.ending !== 'exit' || run.exceeded) return undefined;
    const keyed = actsIn(run, source).map((act) => [steady(act, mark), act] as const);
    return { acts: new Map(keyed), blocks: isStop(readAnswer({ ...hook, blocksOnFailure: false }, run)) };
  }
}

function isSame(one: Behaviour, other: Behaviour | undefined): boolean {
  return other?.acts.size === one.acts.size && [...one.acts.keys()].every((key) => other.acts.has(key));
}

/** Leaves out the decoys' marks, times, process ids and temporary names. Lines are sorted, as a decoy may move one. */
function steady({ kind, name = '', detail }: Act, mark: string): string {
  if (kind === 'exit') return `exit ${detail}`;
  const text = `${name}\n${detail}`
    .replaceAll(mark, '')
    .replace(/\btmp\.?\w{6,10}\b|[\da-f]{8}-[\da-f-]{27}|\d+/g, '0');
  return `${kind} ${text.split('\n').sort().join('\n')}`;
}

function withValue(payload: Payload, path: string, value: unknown): Payload {
  const [key = '', ...rest] = path.split('.');
  const inner = payload[key];
  return {
    ...payload,
    [key]: rest.length > 0 ? withValue(isRecord(inner) ? inner : {}, rest.join('.'), value) : value,
  };
}

function asText(value: unknown): string {
  return typeof value === 'string' ? value : JSON.stringify(value);
}

function withArguments(hook: Hook, given: UnsentGuess[], hasScript: boolean): Hook {
  const byPosition = new Map(
    given.flatMap(({ kind, name, value }) => (kind === 'argument' ? [[Number(name), asText(value)] as const] : [])),
  );
  if (byPosition.size === 0) return hook;
  const values = Array.from({ length: Math.max(...byPosition.keys()) }, (_, index) => byPosition.get(index + 1) ?? '');
  if (hook.args) return { ...hook, args: [...hook.args, ...values] };
  const words = values.map(shellWord).join(' ');
  const isAppended = hasScript && !/\$\{?[1-3@]/.test(hook.command);
  return { ...hook, command: isAppended ? `${hook.command} ${words}` : `set -- ${words}; ${hook.command}` };
}
