import { isRecord } from '../../../core/json.ts';
import { ARRAY, BOOLEAN, forKeys, NUMBER, OBJECT, oneOf, type Shapes, STRING, STRINGS, shape } from '../shapes.ts';

const COMMAND = { shapes: { type: oneOf('command'), command: STRING }, required: ['type', 'command'] };

/** Top-level keys that are checked: if one has a value of another shape, Claude Code ignores the whole file. */
export const STRICT_KEYS: Shapes = {
  ...forKeys(
    `$schema model advisorModel agent outputStyle language apiKeyHelper awsCredentialExport awsAuthRefresh gcpAuthRefresh
    otelHeadersHelper minimumVersion plansDirectory autoMemoryDirectory prUrlTemplate tui`,
    STRING,
  ),
  ...forKeys(
    `disableAllHooks allowManagedHooksOnly allowManagedPermissionRulesOnly includeCoAuthoredBy includeGitInstructions
    enableAllProjectMcpServers respectGitignore alwaysThinkingEnabled skipWebFetchPreflight spinnerTipsEnabled fastMode
    syntaxHighlightingDisabled promptSuggestionEnabled prefersReducedMotion autoMemoryEnabled showThinkingSummaries verbose
    skipDangerousModePermissionPrompt autoCompactEnabled showTurnDuration voiceEnabled disableSkillShellExecution`,
    BOOLEAN,
  ),
  ...forKeys(
    `enabledMcpjsonServers disabledMcpjsonServers availableModels allowedHttpHookUrls httpHookAllowedEnvVars
    companyAnnouncements claudeMdExcludes`,
    STRINGS,
  ),
  ...forKeys(
    'permissions env statusLine fileSuggestion sandbox worktree modelOverrides pluginConfigs spinnerVerbs autoMode skillOverrides',
    OBJECT,
  ),
  ...forKeys(
    'fallbackModel forceLoginOrgUUID',
    shape('a string or an array of strings', (value) => STRINGS.accepts([value].flat())),
  ),
  strictKnownMarketplaces: ARRAY,
  attribution: shape('an object, or false', (value) => isRecord(value) || BOOLEAN.accepts(value)),
  enabledPlugins: shape(
    'an object such as { "name@marketplace": true }',
    (value) =>
      isRecord(value) && Object.values(value).every((state) => BOOLEAN.accepts(state) || STRINGS.accepts(state)),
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
      ...forKeys('allow deny ask', ARRAY),
      ...forKeys('disableBypassPermissionsMode disableAutoMode', oneOf('disable')),
      additionalDirectories: STRINGS,
      defaultMode: oneOf('default', 'manual', 'acceptEdits', 'plan', 'auto', 'dontAsk', 'bypassPermissions'),
    },
  },
  statusLine: { ...COMMAND, shapes: { ...COMMAND.shapes, padding: NUMBER } },
  fileSuggestion: COMMAND,
  attribution: { shapes: forKeys('commit pr', STRING) },
  sandbox: {
    shapes: {
      ...forKeys('enabled autoAllowBashIfSandboxed allowUnsandboxedCommands', BOOLEAN),
      ...forKeys('network filesystem', OBJECT),
      excludedCommands: STRINGS,
    },
  },
  'sandbox.network': { shapes: forKeys('allowedDomains deniedDomains allowUnixSockets', STRINGS) },
  'sandbox.filesystem': { shapes: forKeys('allowWrite denyWrite allowRead denyRead', STRINGS) },
};
