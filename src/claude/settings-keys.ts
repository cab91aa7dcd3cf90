import { each, FLAG, LIST, NUMBER, OBJECT, oneOf, type Shapes, TEXT, TEXTS } from './shapes.ts';

/** Top-level keys whose value, if it has another shape, costs the whole file. Claude Code forgives the others. */
export const STRICT_KEYS: Shapes = {
  ...each('$schema model apiKeyHelper outputStyle language', TEXT),
  ...each(
    'disableAllHooks includeCoAuthoredBy enableAllProjectMcpServers respectGitignore alwaysThinkingEnabled',
    FLAG,
  ),
  ...each('enabledMcpjsonServers disabledMcpjsonServers', TEXTS),
  ...each('permissions statusLine enabledPlugins sandbox', OBJECT),
  cleanupPeriodDays: NUMBER,
};

/** The same, for keys of the objects under some of those. */
export const STRICT_INNER_KEYS: Record<string, { shapes: Shapes; required?: string[] }> = {
  permissions: {
    shapes: {
      ...each('allow deny ask', LIST),
      additionalDirectories: TEXTS,
      defaultMode: oneOf('default', 'manual', 'acceptEdits', 'plan', 'auto', 'dontAsk', 'bypassPermissions'),
      disableBypassPermissionsMode: oneOf('disable'),
    },
  },
  statusLine: { shapes: { type: oneOf('command'), command: TEXT }, required: ['type', 'command'] },
};
