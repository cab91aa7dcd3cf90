import type { Hook } from '../claude/types.ts';
import { type Program, readProgram } from '../evidence/program.ts';
import { neededOf, RUNTIMES, type Surroundings } from '../evidence/unobserved.ts';
import type { Files } from '../project/types.ts';
import { PROJECT_PATH, type Session } from '../sandbox/types.ts';
import type { Condition } from '../scenarios/types.ts';

const MANIFESTS =
  /^(README|CONTRIBUTING|CLAUDE)\.md$|^(package\.json|pyproject\.toml|requirements.*\.txt|Brewfile|Makefile|\.?mise\.toml|\.tool-versions|flake\.nix)$/;

/** What each hook is made of, and which of the programs that it calls the sandbox lacks. */
export class Inventory {
  private readonly programs = new Map<string, Program>();
  private absent?: Promise<string[]>;
  private manifests?: Set<string>;

  constructor(
    private readonly files: Files,
    private readonly session: Session,
  ) {}

  programOf(hook: Hook): Program {
    const key = JSON.stringify([hook.id, hook.command]);
    const program = this.programs.get(key) ?? readProgram(hook, this.files);
    this.programs.set(key, program);
    return program;
  }

  async surroundingsOf(hook: Hook, condition: Condition | undefined): Promise<Surroundings> {
    const program = this.programOf(hook);
    const used = RUNTIMES.filter((name) => program.calls.includes(name));
    if (used.length > 0) this.absent ??= this.findAbsent();
    const absent = (await this.absent) ?? [];
    return {
      lacking: neededOf(
        used.filter((name) => absent.includes(name)),
        program,
      ),
      without: condition?.kind === 'without' ? condition.program : undefined,
      isDocumented: (name) => this.wordsInManifests().has(name),
    };
  }

  private async findAbsent(): Promise<string[]> {
    const argv = [
      '/bin/sh',
      '-c',
      'for name; do command -v "$name" >/dev/null || echo "$name"; done',
      'sh',
      ...RUNTIMES,
    ];
    const launches = [{ argv, env: {}, stdin: '', limitMs: 10_000 }];
    const [run] = await this.session.run({ launches, projectPath: PROJECT_PATH, cwd: PROJECT_PATH });
    return run?.stdout.split('\n') ?? [];
  }

  private wordsInManifests(): Set<string> {
    const names = (): string[] => this.files.list().filter((file) => MANIFESTS.test(file));
    this.manifests ??= new Set(names().flatMap((file) => this.files.read(file)?.match(/[\w-]+/g) ?? []));
    return this.manifests;
  }
}
