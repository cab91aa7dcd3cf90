import type { Call } from '../../../core/call.ts';
import { currentToolName } from '../tools.ts';
import type { JudgeContext, MainAgent, PermissionRule } from '../types.ts';
import { namesTool } from './rule-syntax.ts';

/** These start subagents, which the main agent's lists do not bind. */
const DELEGATING_TOOLS = ['Agent', 'Workflow'];

/** The list in the main agent's front matter that takes the call's tool away, as the rule that it amounts to. */
export function withheldTool(
  call: Call,
  { configuration: { agent }, thread }: JudgeContext,
): PermissionRule | undefined {
  if (!agent) return undefined;
  const canDelegate = DELEGATING_TOOLS.some((tool) => !withholding(agent, tool));
  return canDelegate && thread !== 'main' ? undefined : withholding(agent, currentToolName(call.tool));
}

function withholding({ name, tools, disallowedTools }: MainAgent, tool: string): PermissionRule | undefined {
  const rule = { behavior: 'deny', tool } as const;
  if (disallowedTools?.names.some((each) => namesTool({ tool: each }, tool))) {
    return { ...rule, text: `disallowedTools of the agent ${name}`, location: disallowedTools.location };
  }
  // Taking Bash away takes Monitor too, but listing Bash does not give it.
  const gives = (each: string): boolean => namesTool({ tool: each }, tool) && (each !== 'Bash' || tool === 'Bash');
  if (!tools || tools.names.some(gives)) return undefined;
  return { ...rule, text: `tools of the agent ${name}`, location: tools.location };
}
