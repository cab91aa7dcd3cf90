// Takes a mod through the start of a session and one call, and notes what it does.
import type { Check, Effect, Question, Report } from '../protocol.ts';
import { standInApi } from './api.ts';
import type { Fields, Handlers } from './handlers.ts';

type Call = NonNullable<Question['call']>;

const PROMPT = 'Please run the tests.';
const STRICTNESS: unknown[] = ['allow', 'ask', 'deny'];

/** Events that bear on a call and are not played here, with what a handler of each could do. */
const UNPLAYED: Record<string, Effect[]> = {
  'classic.PreToolUse': ['skip-hooks', 'approve', 'rewrite', 'block'],
  'classic.PermissionRequest': ['skip-hooks', 'approve', 'block'],
  'settings.read': ['skip-hooks'],
  'plugin.register': ['skip-hooks'],
  'tool.run': ['block'],
};

export class Trial {
  private readonly effects: Report['effects'] = [];
  /** Why the mod's own variables may differ from those in a real session. */
  private unknownState?: string;

  constructor(private readonly handlers: Handlers) {}

  async report({ cwd, call }: Question): Promise<Report> {
    await this.start(cwd);
    // Twice, since a mod may give way when the model insists.
    if (call) for (const check of [...call.checks, ...call.checks]) await this.attempt(call, check);
    for (const [event, effects] of Object.entries(UNPLAYED)) {
      if (this.handlers.handles(event)) this.note(effects, `it handles ${event}, which hookproof does not model`);
    }
    const seesCalls = this.handlers.handles('tool.call') || this.handlers.handles('tool.check');
    return { seesCalls, effects: this.effects };
  }

  private async start(cwd: string): Promise<void> {
    const events: Record<string, Fields> = {
      'classic.SessionStart': { hook_event_name: 'SessionStart', source: 'startup', cwd },
      'session.start': { cwd, surface: null, isInteractive: false },
      'prompt.submit': { text: PROMPT, wait: false, origin: { kind: 'sdk' } },
      'turn.start': { text: PROMPT, turnId: 'turn-1' },
    };
    for (const [event, fields] of Object.entries(events)) {
      await this.play(
        event,
        fields,
        async (passed) => passed,
        (why) => {
          this.unknownState ??= why;
        },
      );
    }
  }

  private async attempt({ tool, input }: Call, check: Check): Promise<void> {
    const fields = { ...input, tool, tool_use_id: 'toolu_1' };
    const checked = { tool, input, tool_use_id: fields.tool_use_id, approver: 'host' };
    let isPassedOn = false;
    let isDoubted = false;
    const core = async (passed: Fields): Promise<unknown> => {
      isPassedOn = true;
      if (sortedJson(passed) !== sortedJson(fields)) this.note(['rewrite']);
      await this.decide(checked, check);
      return check.decision === 'deny' ? { isError: true, text: check.reason } : { result: {}, text: '' };
    };
    // Once the call is passed on, the rest of the handler deals with its result.
    const doubt = (why: string): void => {
      isDoubted = true;
      if (!isPassedOn) this.note(['rewrite', 'block'], why);
    };
    if (this.unknownState && this.handlers.handles('tool.call', fields)) doubt(this.unknownState);
    await this.play('tool.call', fields, core, doubt);
    if (!isPassedOn) this.note(['block']);
    // A handler that was not seen to pass the call on may do so in Claude Code.
    if (!isPassedOn && isDoubted) await this.decide(checked, check);
  }

  private async decide(fields: Fields, check: Check): Promise<void> {
    const doubt = (why: string): void => this.note(['approve', 'block'], why);
    if (this.unknownState && this.handlers.handles('tool.check', fields)) doubt(this.unknownState);
    const core = async (passed: Fields): Promise<Check> => {
      if (sortedJson(passed) !== sortedJson(fields)) doubt('its tool.check handler has another call checked');
      return { ...check };
    };
    const { decision } = Object(await this.play('tool.check', fields, core, doubt));
    if (!STRICTNESS.includes(decision) || decision === check.decision) return;
    if (STRICTNESS.indexOf(decision) < STRICTNESS.indexOf(check.decision)) this.note(['approve']);
    else this.note([decision === 'deny' ? 'block' : 'ask']);
  }

  /** `doubt` is called with the reason whenever the handlers may act otherwise in Claude Code. */
  private async play(
    event: string,
    fields: Fields,
    core: (passed: Fields) => Promise<unknown>,
    doubt: (why: string) => void,
  ): Promise<unknown> {
    const api = standInApi((method) => {
      if (method === 'env.set') this.note(['set-env']);
      else doubt(`its ${event} handler uses $.${method}, which hookproof does not model`);
    });
    try {
      return await this.handlers.dispatch(event, fields, api, core);
    } catch (error) {
      doubt(`its ${event} handler fails in the sandbox (${String(error).slice(0, 120)})`);
      return undefined;
    }
  }

  private note(effects: Effect[], unseen?: string): void {
    const fresh = effects.filter((effect) => !this.effects.some((each) => each.effect === effect));
    this.effects.push(...fresh.map((effect) => ({ effect, unseen })));
  }
}

function sortedJson(fields: unknown): string {
  return JSON.stringify(Object.entries(Object(fields)).sort(([a], [b]) => (a < b ? -1 : 1)));
}
