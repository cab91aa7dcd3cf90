import type { Hook } from '../core/hook.ts';
import { type Availability, isKnownProgram } from '../diagnose/unobserved.ts';
import { type HookSource, readHookSource, readText } from '../hook-source/read.ts';
import type { Files } from '../io/project/types.ts';
import { PROJECT_PATH, type Session } from '../io/sandbox/types.ts';
import type { HookInput } from '../verdict/types.ts';

const MANIFESTS = `README.md CONTRIBUTING.md CLAUDE.md package.json pyproject.toml requirements.txt requirements-dev.txt
  Brewfile Makefile mise.toml .mise.toml .tool-versions flake.nix`.split(/\s+/);
const LIST_ABSENT = 'for name; do command -v "$name" >/dev/null || echo "$name"; done';

/** What each hook is made of, and which of the programs that it calls the sandbox lacks. */
export class Inventory {
  private readonly sources = new Map<string, HookSource>();
  private absent?: Promise<string[]>;
  private documented?: Set<string>;

  constructor(
    private readonly hooks: Hook[],
    private readonly files: Files,
    private readonly session: Session,
  ) {}

  sourceOf(hook: Hook): HookSource {
    const key = JSON.stringify([hook.id, hook.command]);
    const source = this.sources.get(key) ?? readHookSource(hook, this.files);
    this.sources.set(key, source);
    return source;
  }

  absentPrograms(): Promise<string[]> {
    this.absent ??= this.findAbsent();
    return this.absent;
  }

  availabilityFor(hook: Hook, { condition }: HookInput, absent: string[]): Availability {
    const { programs } = this.sourceOf(hook);
    return {
      absent: absent.filter((name) => programs.includes(name)),
      without: condition?.kind === 'without' ? condition.program : undefined,
      isDocumented: (name) => this.wordsInManifests().has(name),
    };
  }

  private async findAbsent(): Promise<string[]> {
    const names = [...new Set(this.hooks.flatMap((hook) => this.sourceOf(hook).programs))].filter(isKnownProgram);
    if (names.length === 0) return [];
    const launches = [{ argv: ['/bin/sh', '-c', LIST_ABSENT, 'sh', ...names], env: {}, stdin: '', limitMs: 10_000 }];
    const [run] = await this.session.run({ launches, projectPath: PROJECT_PATH, cwd: PROJECT_PATH });
    return run?.stdout.split('\n') ?? [];
  }

  private wordsInManifests(): Set<string> {
    this.documented ??= new Set(MANIFESTS.flatMap((file) => readText(file, this.files)?.match(/[\w-]+/g) ?? []));
    return this.documented;
  }
}
