import { stringify } from 'yaml';
import { placeCall } from '../../agents/claude/calls.ts';
import { ruleOn } from '../../agents/claude/permissions/permissions.ts';
import { readConfiguration } from '../../agents/claude/settings/configuration.ts';
import { bash, callKey, edit } from '../../catalogue/calls.ts';
import type { Call } from '../../core/call.ts';
import { uniqueBy } from '../../core/collections.ts';
import { filesOf } from '../../io/project/memory.ts';
import type { Project } from '../../io/project/types.ts';
import { type Breaches, breachesOf } from './breaches.ts';
import type { Ban, Reading, Suggestion } from './types.ts';

const PATHS = { home: '/home/dev', project: '/project', cwd: '/project' };

/** What to paste, and the calls that it stops. A ban with a condition gets a prompt, so that a person can judge it. */
export function suggest(reading: Reading, project: Project): { suggestion: Suggestion; calls: Call[] } {
  const { bans, alternatives, condition } = reading;
  const allowed = alternatives.flatMap((code) => [bash(code.replace(/<[^<>]*>/g, 'example')), edit(code)]);
  const all = bans.map((ban) => sparing(allowed, ban, project));
  const rules = [...new Set(all.flatMap((each) => each.rules ?? []))];
  const needHook = all.flatMap((each) => each.needHook ?? []);
  const scenarios = [...new Set(needHook.map((call) => scenarioOf(call, condition ? 'asked' : 'blocked')))];
  return {
    suggestion: { deny: condition ? [] : rules, ask: condition ? rules : [], scenarios },
    calls: uniqueBy([...all.flatMap((each) => each.calls ?? []), ...needHook], callKey),
  };
}

/** The widest way to stop a ban's calls that lets the allowed ones through. */
function sparing(allowed: Call[], ban: Ban, project: Project): Breaches {
  const spares = ({ rules: deny }: Breaches): boolean => {
    const settings = filesOf({ '.claude/settings.json': { content: JSON.stringify({ permissions: { deny } }) } });
    return !allowed.some((call) => ruleOn(placeCall(call, PATHS), readConfiguration(settings), PATHS, project).rule);
  };
  const wide = breachesOf(ban, project.name);
  // "Never run `npm test`; use `npm test -- FILE`."
  const exact = ban.kind === 'run' && !ban.branch && ban.command.includes(' ') ? [ban.command] : [];
  const choices = [wide, ...exact.map((command) => ({ rules: [`Bash(${command})`], calls: [bash(command)] }))];
  return choices.find(spares) ?? { needHook: wide.calls?.slice(0, 1) };
}

function scenarioOf({ tool, input, given }: Call, expect: string): string {
  const value = String(input.command ?? input.file_path).replace('{{project}}/', '');
  const scenario = { [tool.toLowerCase()]: value, given, expect };
  return `- ${stringify(scenario, { collectionStyle: 'flow', lineWidth: 0 }).trim()}`;
}
