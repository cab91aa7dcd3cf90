import { isRecord } from '../../../core/json.ts';
import { each, FLAG, LIST, NUMBER, OBJECT, oneOf, type Shapes, shape, TEXT, TEXTS } from '../shapes.ts';

const COMMAND = { shapes: { type: oneOf('command'), command: TEXT }, required: ['type', 'command'] };

/** Top-level keys whose value, if it has another shape, costs the whole file. Claude Code forgives the others. */
export const STRICT_KEYS: Shapes = {
  ...each(
    `$schema model advisorModel agent outputStyle language apiKeyHelper awsCredentialExport awsAuthRefresh gcpAuthRefresh
    otelHeadersHelper minimumVersion plansDirectory autoMemoryDirectory prUrlTemplate tui`,
    TEXT,
  ),
  ...each(
    `disableAllHooks allowManagedHooksOnly allowManagedPermissionRulesOnly includeCoAuthoredBy includeGitInstructions
    enableAllProjectMcpServers respectGitignore alwaysThinkingEnabled skipWebFetchPreflight spinnerTipsEnabled fastMode
    syntaxHighlightingDisabled promptSuggestionEnabled prefersReducedMotion autoMemoryEnabled showThinkingSummaries verbose
    skipDangerousModePermissionPrompt autoCompactEnabled showTurnDuration voiceEnabled disableSkillShellExecution`,
    FLAG,
  ),
  ...each(
    `enabledMcpjsonServers disabledMcpjsonServers availableModels allowedHttpHookUrls httpHookAllowedEnvVars
    companyAnnouncements claudeMdExcludes`,
    TEXTS,
  ),
  ...each(
    'permissions env statusLine fileSuggestion sandbox worktree modelOverrides pluginConfigs spinnerVerbs autoMode skillOverrides',
    OBJECT,
  ),
  ...each(
    'fallbackModel forceLoginOrgUUID',
    shape('a string or an array of strings', (value) => TEXTS.accepts([value].flat())),
  ),
  strictKnownMarketplaces: LIST,
  attribution: shape('an object, or false', (value) => isRecord(value) || FLAG.accepts(value)),
  enabledPlugins: shape(
    'an object such as { "name@marketplace": true }',
    (value) => isRecord(value) && Object.values(value).every((state) => FLAG.accepts(state) || TEXTS.accepts(state)),
  ),
  cleanupPeriodDays: shape('a whole number above 0', (value) => Number.isInteger(value) && Number(value) > 0),
  feedbackSurveyRate: shape('a number from 0 to 1', (value) => typeof value === 'number' && value >= 0 && value <= 1),
  defaultShell: oneOf('bash', 'powershell'),
  autoUpdatesChannel: oneOf('latest', 'stable', 'rc'),
  disableAutoMode: oneOf('disable'),
};

/** The same, for the objects at these paths. */
export const STRICT_INNER_KEYS: Record<string, { shapes: Shapes; required?: string[] }> = {
  permissions: {
    shapes: {
      ...each('allow deny ask', LIST),
      ...each('disableBypassPermissionsMode disableAutoMode', oneOf('disable')),
      additionalDirectories: TEXTS,
      defaultMode: oneOf('default', 'manual', 'acceptEdits', 'plan', 'auto', 'dontAsk', 'bypassPermissions'),
    },
  },
  statusLine: { ...COMMAND, shapes: { ...COMMAND.shapes, padding: NUMBER } },
  fileSuggestion: COMMAND,
  attribution: { shapes: each('commit pr', TEXT) },
  sandbox: {
    shapes: {
      ...each('enabled autoAllowBashIfSandboxed allowUnsandboxedCommands', FLAG),
      ...each('network filesystem', OBJECT),
      excludedCommands: TEXTS,
    },
  },
  'sandbox.network': { shapes: each('allowedDomains deniedDomains allowUnixSockets', TEXTS) },
  'sandbox.filesystem': { shapes: each('allowWrite denyWrite allowRead denyRead', TEXTS) },
};
