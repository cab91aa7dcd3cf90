import { memoised } from '../../core/memo.ts';

/** Built-in tools: those offered in every session, then those that need a flag, a platform or an account. */
export const TOOLS: readonly string[] = `
  Bash Read Edit Write NotebookEdit Grep Glob WebFetch WebSearch Agent Skill Monitor AskUserQuestion CronCreate
  CronDelete CronList EnterPlanMode EnterWorktree ExitPlanMode ExitWorktree ListAgents ReportFindings ScheduleWakeup
  SendMessage TaskStop ToolSearch Workflow
  Artifact EndConversation ListMcpResourcesTool LSP PowerShell PushNotification ReadMcpResourceTool RemoteTrigger
  SendUserFile ShareOnboardingGuide TaskCreate TaskGet TaskList TaskOutput TaskUpdate TodoWrite WaitForMcpServers`
  .trim()
  .split(/\s+/);

/** Old names that still work, each with the current name. */
export const TOOL_ALIASES = new Map([
  ['Task', 'Agent'],
  ['KillShell', 'TaskStop'],
]);

/** Tools that are gone, and what does their work now. */
export const RETIRED_TOOLS = new Map([
  ['MultiEdit', 'Edit'],
  ['NotebookRead', 'Read'],
  ['LS', 'Read'],
  ['SlashCommand', 'Skill'],
]);

export const EDITING_TOOLS: readonly string[] = ['Edit', 'Write', 'NotebookEdit'];

const REQUIRED_INPUT = new Map([
  ['Bash', ['command']],
  ['PowerShell', ['command']],
  ['Monitor', ['description']],
  ['Read', ['file_path']],
  ['Write', ['file_path', 'content']],
  ['Edit', ['file_path', 'old_string', 'new_string']],
  ['NotebookEdit', ['notebook_path', 'new_source']],
  ['Grep', ['pattern']],
  ['Glob', ['pattern']],
  ['WebFetch', ['url', 'prompt']],
  ['WebSearch', ['query']],
]);

/** What each optional field may be, as JSON text. A number or a boolean may also be in quotes. */
const BASH_OPTIONS = { description: /^"/, timeout: /^"?-?[\d.]+"?$/, run_in_background: /^"?(true|false)"?$/ };

export function currentToolName(name: string): string {
  return TOOL_ALIASES.get(name) ?? name;
}

/** The names under which hooks and rules reach a tool. */
export const namesOfTool = memoised(100, (tool): readonly string[] => {
  const aliases = [...TOOL_ALIASES].filter(([, current]) => current === tool).map(([alias]) => alias);
  return tool === 'Monitor' ? [tool, 'Bash'] : [tool, ...aliases];
});

export function acceptsInput(tool: string, input: Record<string, unknown>): boolean {
  const hasRequired = (REQUIRED_INPUT.get(tool) ?? []).every((field) => typeof input[field] === 'string');
  return (
    hasRequired &&
    (tool !== 'Bash' ||
      Object.entries(BASH_OPTIONS).every(
        ([field, fits]) => !(field in input) || fits.test(JSON.stringify(input[field])),
      ))
  );
}
