import type { Run, Sandbox } from '../../io/sandbox/types.ts';

/** Which of the machine's programs one repository's result depends on. A runner's other programs change every week. */
export class UsedTools {
  /** To audit the repository with. */
  readonly sandbox: Sandbox;
  readonly #names = new Set<string>();
  #lacksMore = false;

  constructor(sandbox: Sandbox) {
    this.sandbox = {
      ...sandbox,
      open: (project, scene) => {
        const session = sandbox.open(project, scene);
        return { ...session, run: async (job) => this.#note(await session.run({ ...job, listsPrograms: true })) };
      },
    };
  }

  /** Those that hooks started or looked for. Absent if a hook lacked something else, which anything might bring. */
  get programs(): string[] | undefined {
    return this.#lacksMore ? undefined : [...this.#names].sort();
  }

  #note(runs: Run[]): Run[] {
    return runs.map(({ programs = [], ...run }) => {
      const absent = run.standIns ?? [];
      for (const name of programs) this.#names.add(name);
      for (const { kind, name } of absent) if (kind === 'program') this.#names.add(name);
      this.#lacksMore ||= absent.some(({ kind }) => kind === 'package' || kind === 'file');
      return run;
    });
  }
}
