// Whether a run failed because the sandbox's tools are not those of the project's developers.
// It goes by what runtimes and the system print, and can only ever make a run unverified.
import type { Lack } from '../agents/claude/types.ts';
import type { Run } from '../io/sandbox/types.ts';
import { isStop } from './answers.ts';
import type { Ran } from './needs.ts';

export type Runtime = 'Node' | 'Python';

/** Facts that cost a run or a search of the disk, so that each is asked for only when it matters. */
export interface Machine {
  /** Set if the sandbox's is older than the project asks for. */
  outdated(runtime: Runtime): Promise<{ has: string; wants: string } | undefined>;
  /** The system for which the project's packages were installed, if it is not the sandbox's. */
  foreignSystem(): string | undefined;
  /** Whether a file may be a part of one of the host's programs that the sandbox did not get. */
  isWithheld(file: string): boolean;
}

/** The same hook's run on a harmless input. */
type Control = () => Promise<Ran | undefined>;

/** Errors that a newer version may not give. */
const TOO_OLD: Record<Runtime, RegExp> = {
  Node: /node: (bad option|.* is not allowed in NODE_OPTIONS)|ERR_(UNKNOWN_(FILE_EXTENSION|BUILTIN_MODULE)|REQUIRE_ESM|PNPM_UNSUPPORTED_ENGINE)|engine "node" is incompatible|requires (at least )?Node\.js|(SyntaxError: (?!.*JSON|[\s\S]* is not valid JSON)|TypeError\b.* is not a (function|constructor)|ReferenceError: [A-Z]\w+ is not defined)[\s\S]*\n\s+at /,
  Python:
    /File ".*", line \d+[\s\S]*\n(SyntaxError|ImportError: cannot import name|AttributeError: (module|type object)|TypeError: (unsupported operand type\(s\) for \||'type' object is not subscriptable))/,
};
const WRONG_BINARY = /invalid ELF header|[Ee]xec format error|wrong ELF class/;
const readOnly = (place: string): RegExp => new RegExp(`^(?=.*(${place})).*(EROFS|[Rr]ead-only file system)`, 'm');
const AMONG_PACKAGES = readOnly('node_modules|venv|pkg/mod');
const AMONG_TOOLCHAINS = readOnly('rustup|corepack|uv/python');
const NOT_THERE = /^.*([Nn]o such file|not found|ENOENT|Cannot find module).*$/gm;
const ABSOLUTE_PATH = /(?<![\w.])\/[\w.@+/-]+/g;
const MAX_OUTPUT = 4000;

function outputOf({ stdout, stderr }: Run): string {
  return [stderr, stdout].map((text) => text.slice(0, MAX_OUTPUT)).join('\n');
}

function withheldIn(run: Run, machine: Machine): string | undefined {
  const errors = outputOf(run).match(NOT_THERE) ?? [];
  // A shell names the script first, and what it could not find last.
  return errors.flatMap((line) => line.match(ABSOLUTE_PATH)?.at(-1) ?? []).find((file) => machine.isWithheld(file));
}

export function mayMismatch(run: Run, machine: Machine): boolean {
  const signs = [...Object.values(TOO_OLD), WRONG_BINARY, AMONG_PACKAGES, AMONG_TOOLCHAINS];
  return signs.some((sign) => sign.test(outputOf(run))) || withheldIn(run, machine) !== undefined;
}

export async function mismatchIn(ran: Ran, machine: Machine, control: Control): Promise<Lack | undefined> {
  const output = outputOf(ran.run);
  for (const runtime of ['Node', 'Python'] as const) {
    const versions = TOO_OLD[runtime].test(output) && (await machine.outdated(runtime));
    if (!versions) continue;
    const why = `it fails under ${runtime} ${versions.has}, and the project asks for ${versions.wants}`;
    return { kind: 'version', why };
  }
  if (AMONG_TOOLCHAINS.test(output)) return { kind: 'version', why: 'it needs a toolchain that is not installed' };
  if (AMONG_PACKAGES.test(output)) {
    return { kind: 'writable', why: 'it writes among the installed packages, which are read-only in the sandbox' };
  }
  const withheld = withheldIn(ran.run, machine);
  if (withheld) return { kind: 'withheld', why: `it needs \`${withheld}\`, which is not lent to the sandbox` };
  return foreignPackages(ran, machine, control);
}

async function foreignPackages({ run, answer }: Ran, machine: Machine, control: Control): Promise<Lack | undefined> {
  const output = outputOf(run);
  const isWrongBinary = WRONG_BINARY.test(output) && /node_modules|venv/.test(output);
  const system = isWrongBinary || run.wanted?.includes('package') ? machine.foreignSystem() : undefined;
  if (!system && !isWrongBinary) return undefined;
  if (!isWrongBinary && isStop(answer)) {
    // Libraries try optional imports all the time. One that is missed on a harmless input too is not why it blocks.
    const harmless = await control();
    if (harmless?.run.wanted?.includes('package') && !isStop(harmless.answer)) return undefined;
  }
  return { kind: 'system', why: `the project's packages were installed for ${system ?? 'another system'}` };
}
