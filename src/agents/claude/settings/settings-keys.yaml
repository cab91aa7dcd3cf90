# Generated from Claude Code by `npm run settings-keys`. Do not edit.
# With a value that its key here does not allow, Claude Code ignores the whole file. See value-spec.ts.

$schema: { type: string }
additionalMarketplaces: { aliasOf: extraKnownMarketplaces }
advisorModel: { type: string }
agent: { type: string }
agentPushNotifEnabled: { type: boolean }
allowAllClaudeAiMcps: { type: boolean }
allowClaudeInChromeWithManagedMcp: { type: boolean }
allowManagedHooksOnly: { type: boolean, forgivenTypes: [ "null" ] }
allowManagedMcpServersOnly: { type: boolean, forgivenTypes: [ "null" ] }
allowManagedPermissionRulesOnly: { type: boolean, forgivenTypes: [ "null" ] }
allowNestedModelAccessUnderForceLogin: { type: boolean }
allowedChannelPlugins:
  type: array
  items:
    type: object
    required: [ marketplace, plugin ]
    properties:
      marketplace: { type: string }
      plugin: { type: string }
allowedHttpHookUrls:
  type: array
  items: { type: string }
allowedMarketplaces: { aliasOf: strictKnownMarketplaces }
allowedMcpServers: { forgiven: true }
allowedProviders: { forgiven: true }
alwaysThinkingEnabled: { type: boolean }
apiKeyHelper: { type: string }
appendPlugins: { forgiven: true }
askUserQuestionTimeout: { forgiven: true }
attribution:
  type: object
  properties:
    commit: { type: string }
    pr: { type: string }
    sessionUrl: { type: boolean }
  forgivenTypes: [ boolean ]
attributionProject: { type: string }
attributionProjectPolicy: { forgiven: true }
autoCompactEnabled: { type: boolean }
autoCompactWindow: { forgiven: true }
autoContinueAtUsageLimit: { type: boolean, forgivenTypes: [ "null" ] }
autoDreamEnabled: { type: boolean }
autoMemoryDirectory: { type: string }
autoMemoryEnabled: { type: boolean }
autoMode:
  type: object
  properties:
    allow:
      type: array
      items: { type: string }
    classifyAllShell: { type: boolean }
    environment:
      type: array
      items: { type: string }
    hard_deny:
      type: array
      items: { type: string }
    soft_deny:
      type: array
      items: { type: string }
autoScrollEnabled: { type: boolean }
autoUpdatesChannel: { type: string, enum: [ latest, stable, rc ] }
autoUploadSessions: { type: boolean, forgivenTypes: [ "null" ] }
availableModels:
  type: array
  items: { type: string }
availableModelsMatch: { forgiven: true }
awaySummaryEnabled: { type: boolean }
awsAuthRefresh: { type: string }
awsCredentialExport: { type: string }
axScreenReader: { type: boolean }
bashEditDiffEnabled: { type: boolean }
bashOutputMaxChars: { forgiven: true }
blockedMarketplaces:
  type: array
  items:
    anyOf:
      - type: object
        required: [ source, url ]
        properties:
          headers:
            type: object
            additionalProperties: { type: string }
          headersHelper: { type: string, maxLength: 500 }
          source: { type: string, enum: [ url ] }
          url: { type: string, format: uri }
      - type: object
        required: [ source, repo ]
        properties:
          path: { type: string }
          ref: { type: string }
          repo: { type: string }
          skipLfs: { type: boolean }
          source: { type: string, enum: [ github ] }
          sparsePaths:
            type: array
            items: { type: string }
      - type: object
        required: [ source, url ]
        properties:
          path: { type: string }
          ref: { type: string }
          skipLfs: { type: boolean }
          source: { type: string, enum: [ git ] }
          sparsePaths:
            type: array
            items: { type: string }
          url: { type: string }
      - type: object
        required: [ source, package ]
        properties:
          package:
            anyOf:
              - { type: string }
              - { type: string, pattern: "^@[a-z0-9][a-z0-9-._]*\\/\\*$" }
          registry: { type: string, format: uri }
          source: { type: string, enum: [ npm ] }
          version: { type: string }
      - type: object
        required: [ source, path ]
        properties:
          path: { type: string }
          source: { type: string, enum: [ file ] }
      - type: object
        required: [ source, path ]
        properties:
          path: { type: string }
          source: { type: string, enum: [ directory ] }
      - type: object
        required: [ source ]
        properties:
          source: { type: string, enum: [ skills-dir ] }
      - type: object
        required: [ source, hostPattern ]
        properties:
          hostPattern: { type: string }
          source: { type: string, enum: [ hostPattern ] }
      - type: object
        required: [ source, pathPattern ]
        properties:
          pathPattern: { type: string }
          source: { type: string, enum: [ pathPattern ] }
      - type: object
        required: [ source, name, plugins ]
        properties:
          name: { type: string, minLength: 1 }
          owner:
            type: object
            required: [ name ]
            properties:
              email: { type: string }
              name: { type: string, minLength: 1 }
              url: { type: string }
          plugins:
            type: array
            items:
              type: object
              required: [ name, source ]
              properties:
                description: { type: string }
                engines: { forgiven: true }
                headers:
                  type: object
                  additionalProperties: { type: string }
                headersHelper: { type: string, maxLength: 500 }
                name: { type: string, minLength: 1 }
                source:
                  anyOf:
                    - type: object
                      required: [ source, package ]
                      properties:
                        package: { type: string }
                        registry: { type: string, format: uri }
                        source: { type: string, enum: [ npm ] }
                        version: { type: string }
                    - type: object
                      required: [ source, url ]
                      properties:
                        ref: { type: string }
                        sha: { type: string, minLength: 40, maxLength: 40, pattern: "^[a-f0-9]{40}$" }
                        source: { type: string, enum: [ url ] }
                        url: { type: string }
                    - type: object
                      required: [ source, repo ]
                      properties:
                        ref: { type: string }
                        repo: { type: string }
                        sha: { type: string, minLength: 40, maxLength: 40, pattern: "^[a-f0-9]{40}$" }
                        source: { type: string, enum: [ github ] }
                    - type: object
                      required: [ source, url, path ]
                      properties:
                        path: { type: string, minLength: 1 }
                        ref: { type: string }
                        sha: { type: string, minLength: 40, maxLength: 40, pattern: "^[a-f0-9]{40}$" }
                        source: { type: string, enum: [ git-subdir ] }
                        url: { type: string }
                    - type: object
                      required: [ source, url ]
                      properties:
                        sha256: { type: string, pattern: "^[0-9a-fA-F]{64}$" }
                        source: { type: string, enum: [ archive ] }
                        url: { type: string, format: uri }
                    - type: object
                      required: [ source, command ]
                      properties:
                        command: { type: string, minLength: 1, maxLength: 500 }
                        mode: { type: string, enum: [ copy, link ] }
                        source: { type: string, enum: [ command ] }
                        timeout: { type: number, integer: true, exclusiveMinimum: 0, maximum: 600 }
                strict: { type: boolean }
                version: { type: string }
          source: { type: string, enum: [ settings ] }
  forgivenTypes: [ "null" ]
breakReminder:
  type: object
  properties:
    breakThresholdMinutes: { type: number, integer: true, exclusiveMinimum: 0 }
    enabled: { type: boolean }
    intervalMinutes: { type: number, integer: true, exclusiveMinimum: 0 }
    message: { type: string }
channelsEnabled: { type: boolean, forgivenTypes: [ "null" ] }
claudeMd: { type: string }
claudeMdExcludes:
  type: array
  items: { type: string }
cleanupPeriodDays: { type: number, integer: true, exclusiveMinimum: 0 }
companyAnnouncements:
  type: array
  items: { type: string }
crossSessionInbound: { forgiven: true }
customHeadersHelper: { type: string }
daemonColdStart: { type: string, enum: [ transient, ask ] }
defaultShell: { type: string, enum: [ bash, powershell ] }
defaultView: { type: string, enum: [ chat, transcript ] }
deniedMcpServers: { forgiven: true }
deniedModels: { forgiven: true }
desktopMcpServersListScope: { forgiven: true }
desktopSessionCleanupPeriodDays: { type: number, integer: true, minimum: 0 }
dialogExpiry: { forgiven: true }
disableAgentView: { type: boolean, forgivenTypes: [ "null" ] }
disableAllHooks: { type: boolean }
disableArtifact: { type: boolean, forgivenTypes: [ "null" ] }
disableAutoMode: { type: string, enum: [ disable ], forgivenTypes: [ "null" ] }
disableBundledSkills: { type: boolean, forgivenTypes: [ "null" ] }
disableClaudeAiConnectors: { type: boolean, forgivenTypes: [ "null" ] }
disableCommandPluginSources: { type: boolean, forgivenTypes: [ "null" ] }
disableDeepLinkRegistration: { type: string, enum: [ disable ], forgivenTypes: [ "null", boolean ] }
disableDirectMcpSkills: { type: boolean, forgivenTypes: [ "null" ] }
disableLocalMcpServers: { type: boolean, forgivenTypes: [ "null" ] }
disableMcpEvents: { type: boolean, forgivenTypes: [ "null" ] }
disableRemoteControl: { type: boolean, forgivenTypes: [ "null" ] }
disableReplyCheck: { type: boolean }
disableSideloadFlags: { type: boolean, forgivenTypes: [ "null" ] }
disableSkillShellExecution: { type: boolean, forgivenTypes: [ "null" ] }
disableWindowsBashCommandSplit: { type: boolean, forgivenTypes: [ "null" ] }
disableWorkflows: { type: boolean, forgivenTypes: [ "null" ] }
disabledMcpjsonServers:
  type: array
  items: { type: string }
  forgivenValues: { type: string, pattern: "^[\\w-]+$" }
doneMeansMerged: { type: boolean }
downloadsMirrorUrl: { type: string }
editorMode: { forgiven: true }
effortLevel: { forgiven: true }
emojiCompletionEnabled: { type: boolean }
enableAllProjectMcpServers: { type: boolean, forgivenTypes: [ "null" ] }
enableArtifact: { type: boolean, forgivenTypes: [ "null" ] }
enableWorkflows: { type: boolean, forgivenTypes: [ "null" ] }
enabledMcpjsonServers:
  type: array
  items: { type: string }
  forgivenValues: { type: string, pattern: "^[\\w-]+$" }
enabledPlugins:
  type: object
  additionalProperties:
    anyOf:
      - type: array
        items: { type: string }
      - { type: boolean }
enforceAvailableModels: { type: boolean, forgivenTypes: [ "null" ] }
env: { type: object }
extraKnownMarketplaces:
  type: object
  additionalProperties:
    type: object
    properties:
      autoUpdate: { forgiven: true }
      installLocation: { forgiven: true }
      pluginDigests: { forgiven: true }
      source:
        anyOf:
          - type: object
            properties:
              headers: { forgiven: true }
              headersHelper: { forgiven: true }
              source: { type: string, enum: [ url ], forgivenTypes: [ "null", boolean, number, array, object ] }
              url: { forgiven: true }
          - type: object
            properties:
              path: { forgiven: true }
              ref: { forgiven: true }
              repo: { forgiven: true }
              skipLfs: { forgiven: true }
              source: { type: string, enum: [ github ], forgivenTypes: [ "null", boolean, number, array, object ] }
              sparsePaths: { forgiven: true }
          - type: object
            properties:
              path: { forgiven: true }
              ref: { forgiven: true }
              skipLfs: { forgiven: true }
              source: { type: string, enum: [ git ], forgivenTypes: [ "null", boolean, number, array, object ] }
              sparsePaths: { forgiven: true }
              url: { forgiven: true }
          - type: object
            properties:
              package: { forgiven: true }
              registry: { forgiven: true }
              source: { type: string, enum: [ npm ], forgivenTypes: [ "null", boolean, number, array, object ] }
              version: { forgiven: true }
          - type: object
            properties:
              path: { forgiven: true }
              source: { type: string, enum: [ file ], forgivenTypes: [ "null", boolean, number, array, object ] }
          - type: object
            properties:
              path: { forgiven: true }
              source: { type: string, enum: [ directory ], forgivenTypes: [ "null", boolean, number, array, object ] }
          - type: object
            properties:
              source: { type: string, enum: [ skills-dir ], forgivenTypes: [ "null", boolean, number, array, object ] }
          - type: object
            properties:
              hostPattern: { forgiven: true }
              source: { type: string, enum: [ hostPattern ], forgivenTypes: [ "null", boolean, number, array, object ] }
          - type: object
            properties:
              pathPattern: { forgiven: true }
              source: { type: string, enum: [ pathPattern ], forgivenTypes: [ "null", boolean, number, array, object ] }
          - type: object
            properties:
              name: { forgiven: true }
              owner: { forgiven: true }
              plugins:
                type: array
                items:
                  type: object
                  properties:
                    description: { forgiven: true }
                    engines: { forgiven: true }
                    headers: { forgiven: true }
                    headersHelper: { forgiven: true }
                    name: { forgiven: true }
                    source:
                      anyOf:
                        - { type: string }
                        - type: object
                          properties:
                            package: { forgiven: true }
                            registry: { forgiven: true }
                            source: { type: string, enum: [ npm ], forgivenTypes: [ "null", boolean, number, array, object ] }
                            version: { forgiven: true }
                        - type: object
                          properties:
                            ref: { forgiven: true }
                            sha: { forgiven: true }
                            source: { type: string, enum: [ url ], forgivenTypes: [ "null", boolean, number, array, object ] }
                            url: { forgiven: true }
                        - type: object
                          properties:
                            ref: { forgiven: true }
                            repo: { forgiven: true }
                            sha: { forgiven: true }
                            source: { type: string, enum: [ github ], forgivenTypes: [ "null", boolean, number, array, object ] }
                        - type: object
                          properties:
                            path: { forgiven: true }
                            ref: { forgiven: true }
                            sha: { forgiven: true }
                            source: { type: string, enum: [ git-subdir ], forgivenTypes: [ "null", boolean, number, array, object ] }
                            url: { forgiven: true }
                        - type: object
                          properties:
                            sha256: { forgiven: true }
                            source: { type: string, enum: [ archive ], forgivenTypes: [ "null", boolean, number, array, object ] }
                            url: { forgiven: true }
                        - type: object
                          properties:
                            command: { forgiven: true }
                            mode: { forgiven: true }
                            source: { type: string, enum: [ command ], forgivenTypes: [ "null", boolean, number, array, object ] }
                            timeout: { forgiven: true }
                        - type: object
                          properties:
                            error: { forgiven: true }
                            source: { type: string, enum: [ unsupported ], forgivenTypes: [ "null", boolean, number, array, object ] }
                      forgivenTypes: [ "null", boolean, number, array ]
                    strict: { forgiven: true }
                    version: { forgiven: true }
                  forgivenTypes: [ "null", boolean, number, string, array ]
                forgivenTypes: [ "null", boolean, number, string, object ]
              source: { type: string, enum: [ settings ], forgivenTypes: [ "null", boolean, number, array, object ] }
        forgivenTypes: [ "null", boolean, number, string, array ]
    forgivenTypes: [ "null", boolean, number, string, array ]
  forgivenTypes: [ "null", boolean, number, string, array ]
fallbackModel:
  type: array
  items: { type: string }
fastMode: { type: boolean }
fastModePerSessionOptIn: { type: boolean, forgivenTypes: [ "null" ] }
feedbackDrafts: { type: string, enum: [ notify, quiet, off ], forgivenTypes: [ "null" ] }
feedbackSurveyRate: { type: number, minimum: 0, maximum: 1 }
fileCheckpointingEnabled: { type: boolean, forgivenTypes: [ "null" ] }
fileSuggestion:
  type: object
  required: [ type, command ]
  properties:
    command: { type: string }
    type: { type: string, enum: [ command ] }
footerLinksRegexes: { forgiven: true }
forceLoginGatewayUrl: { forgiven: true }
forceLoginMethod: { forgiven: true }
forceLoginOrgUUID:
  anyOf:
    - { type: string }
    - type: array
      items: { type: string }
forceRemoteSettingsRefresh: { type: boolean }
gatewayInternalNetworks: { forgiven: true }
gcpAuthRefresh: { type: string }
httpHookAllowedEnvVars:
  type: array
  items: { type: string }
idleCompaction: { type: boolean }
includeCoAuthoredBy: { type: boolean }
includeGitInstructions: { type: boolean }
inferenceIdpOidc: { forgiven: true }
inputNeededNotifEnabled: { type: boolean }
isolatePeerMachines: { type: boolean, forgivenTypes: [ "null" ] }
keepAwakeWhileWorking: { type: boolean }
keybindingFlavor: { forgiven: true }
language: { type: string }
lockedEffortLevel: { forgiven: true }
managedMcpServers: { forgiven: true }
managedSourcesBehavior: { type: string, enum: [ first-wins, merge ] }
maxEffortLevel: { forgiven: true }
maxProseWidth: { forgiven: true }
minimumVersion: { type: string }
model: { type: string }
modelCatalogPublicKey: { type: string }
modelCatalogUrl: { type: string }
modelOverrides:
  type: object
  additionalProperties: { type: string }
modelPicker: { forgiven: true }
modelPricing: { forgiven: true }
modelSettings: { forgiven: true }
otelHeadersHelper: { type: string }
outputStyle: { type: string }
parentSettingsBehavior: { type: string, enum: [ first-wins, merge ] }
permissions:
  type: object
  properties:
    additionalDirectories:
      type: array
      items: { type: string }
    allow: { type: array }
    ask: { type: array }
    blockFileToolReadsOutsideWorkingDirectories: { type: boolean }
    blockReadsExemptPaths: { forgiven: true }
    blockReadsOutsideWorkingDirectories: { type: boolean }
    blockWritesOutsideWorkingDirectories: { type: boolean }
    defaultMode: { type: string, enum: [ acceptEdits, auto, bypassPermissions, default, dontAsk, plan, manual ] }
    deny: { type: array }
    denyInsteadOfPrompting: { type: boolean }
    disableAutoMode: { type: string, enum: [ disable ] }
    disableBypassPermissionsMode: { type: string, enum: [ disable ] }
    webFetchAllowRulesSkipAsk: { type: boolean }
    workingDirectoriesAsGiven: { forgiven: true }
    workingDirectoriesExclude: { forgiven: true }
plansDirectory: { type: string }
pluginConfigs:
  type: object
  additionalProperties:
    type: object
    properties:
      mcpServers:
        type: object
        additionalProperties:
          type: object
          additionalProperties:
            anyOf:
              - { type: string }
              - { type: number }
              - { type: boolean }
              - type: array
                items: { type: string }
      options:
        type: object
        additionalProperties:
          anyOf:
            - { type: string }
            - { type: number }
            - { type: boolean }
            - type: array
              items: { type: string }
pluginRedirects: { forgiven: true }
pluginSuggestionMarketplaces:
  type: array
  items: { type: string }
pluginTrustMessage: { type: string }
policyHelper: { forgiven: true }
prUrlTemplate: { type: string }
precomputeCompactionEnabled: { type: boolean }
preferredNotifChannel: { forgiven: true }
prefersReducedMotion: { type: boolean }
prependPlugins: { forgiven: true }
processWrapper: { type: string }
promptCacheTtl: { forgiven: true }
promptSuggestionEnabled: { type: boolean }
proxyAuthHelper: { type: string }
quietHours:
  type: object
  properties:
    enabled: { type: boolean }
    end: { type: string, pattern: "^([01]?\\d|2[0-3]):[0-5]\\d$" }
    start: { type: string, pattern: "^([01]?\\d|2[0-3]):[0-5]\\d$" }
remote:
  type: object
  properties:
    defaultEnvironmentId: { type: string }
remoteControlAtStartup: { type: boolean, forgivenTypes: [ "null" ] }
remoteTools:
  type: object
  properties:
    allowUnattendedServing: { type: boolean }
    allowWithoutSandbox: { type: boolean }
requiredMaximumVersion: { type: string }
requiredMinimumVersion: { type: string }
respectGitignore: { type: boolean }
respondToBashCommands: { type: boolean }
responseComparisonEnabled: { type: boolean, forgivenTypes: [ "null" ] }
sandbox:
  type: object
  properties:
    allowAppleEvents: { type: boolean }
    allowManagedExcludedCommandsOnly: { type: boolean }
    allowNestedUserNamespaces: { type: boolean }
    allowNewRepositories: { type: boolean }
    allowUnsandboxedCommands: { type: boolean }
    autoAllowBashIfSandboxed: { type: boolean }
    bwrapPath: { forgiven: true }
    credentials:
      type: object
      properties:
        allowPlaintextInject: { type: boolean }
        awsPairs:
          type: array
          items:
            type: object
            required: [ accessKeyIdVar, secretAccessKeyVar ]
            properties:
              accessKeyIdVar: { type: string, pattern: "^[A-Za-z_][A-Za-z0-9_]*$" }
              secretAccessKeyVar: { type: string, pattern: "^[A-Za-z_][A-Za-z0-9_]*$" }
              sessionTokenVar: { type: string, pattern: "^[A-Za-z_][A-Za-z0-9_]*$" }
        envVars:
          type: array
          items:
            anyOf:
              - type: object
                required: [ name, mode ]
                properties:
                  decode: { forgiven: true }
                  extract: { forgiven: true }
                  injectHosts: { forgiven: true }
                  maskClaims: { forgiven: true }
                  mode: { type: string, enum: [ deny ] }
                  name: { type: string, pattern: "^[A-Za-z_][A-Za-z0-9_]*$" }
                  onExtractNoMatch: { forgiven: true }
              - type: object
                required: [ name, mode ]
                properties:
                  decode: { type: string, enum: [ jwt ] }
                  extract: { type: string }
                  injectHosts:
                    type: array
                    items: { type: string }
                  maskClaims: { type: array }
                  mode: { type: string, enum: [ mask ] }
                  name: { type: string, pattern: "^[A-Za-z_][A-Za-z0-9_]*$" }
                  onExtractNoMatch: { type: string, enum: [ warn, deny, error ] }
        files:
          type: array
          items:
            anyOf:
              - type: object
                required: [ path, mode ]
                properties:
                  decode: { forgiven: true }
                  extract: { forgiven: true }
                  injectHosts: { forgiven: true }
                  maskClaims: { forgiven: true }
                  maskDuplicates: { forgiven: true }
                  mode: { type: string, enum: [ deny ] }
                  onExtractNoMatch: { forgiven: true }
                  path: { type: string, minLength: 1 }
              - type: object
                required: [ path, mode ]
                properties:
                  decode: { type: string, enum: [ jwt ] }
                  extract: { type: string }
                  injectHosts:
                    type: array
                    items: { type: string }
                  maskClaims: { type: array }
                  maskDuplicates: { type: boolean }
                  mode: { type: string, enum: [ mask ] }
                  onExtractNoMatch: { type: string, enum: [ warn, deny, error ] }
                  path: { type: string, minLength: 1 }
        preset: { type: string, enum: [ standard, none ] }
        sigv4:
          type: object
          properties:
            presigned: { type: string, enum: [ deny, passthrough ] }
            sigv4a: { type: string, enum: [ deny, passthrough ] }
            streaming: { type: string, enum: [ deny, passthrough ] }
    enableWeakerNestedSandbox: { type: boolean }
    enableWeakerNetworkIsolation: { type: boolean }
    enabled: { type: boolean }
    excludedCommands:
      type: array
      items: { type: string }
    failIfUnavailable: { type: boolean }
    filesystem:
      type: object
      properties:
        allow: { forgiven: true }
        allowManagedReadPathsOnly: { type: boolean }
        allowRead:
          type: array
          items: { type: string }
        allowWrite:
          type: array
          items: { type: string }
        ask: { forgiven: true }
        deny:
          type: array
          items:
            anyOf:
              - { type: string }
              - type: object
                required: [ path ]
                properties:
                  access: { forgiven: true }
                  path:
                    anyOf:
                      - { type: string }
                      - type: array
                        minItems: 1
                        items: { type: string }
            forgivenValues:
              type: array
              minItems: 1
              items: { type: string }
        denyRead:
          type: array
          items: { type: string }
        denyWrite:
          type: array
          items: { type: string }
        disabled: { type: boolean }
    ignoreViolations:
      type: object
      additionalProperties:
        type: array
        items: { type: string }
    limits: { forgiven: true }
    network:
      type: object
      properties:
        allow: { forgiven: true }
        allowAllUnixSockets: { type: boolean }
        allowLocalBinding: { type: boolean }
        allowLocalPorts:
          type: array
          items: { type: number, integer: true, minimum: 1, maximum: 65535 }
        allowMachLookup:
          type: array
          items: { type: string, pattern: "^[^*]*\\*?$" }
        allowManagedDomainsOnly: { type: boolean }
        allowUnixSockets:
          type: array
          items: { type: string }
        allowedDomains:
          type: array
          items: { type: string }
        ask: { forgiven: true }
        covers: { forgiven: true }
        deniedDomains:
          type: array
          items: { type: string }
        deny: { forgiven: true }
        httpProxyPort: { type: number }
        socksProxyPort: { type: number }
        strictAllowlist: { type: boolean }
        tlsTerminate:
          type: object
          properties:
            caCertPath: { type: string, minLength: 1 }
            caKeyPath: { type: string, minLength: 1 }
            excludeDomains:
              type: array
              items: { type: string }
            extraCaCertPaths:
              type: array
              items: { type: string, minLength: 1 }
            onlyWhereNeeded: { type: boolean }
        trustGitOverSsh:
          type: array
          items: { type: string }
    ripgrep:
      type: object
      required: [ command ]
      properties:
        args:
          type: array
          items: { type: string }
        command: { type: string }
    socatPath: { forgiven: true }
    windows: { type: object }
sessionTitleUpdatesEnabled: { type: boolean }
showClearContextOnPlanAccept: { type: boolean }
showMessageTimestamps: { type: boolean }
showThinkingSummaries: { type: boolean }
showTurnDuration: { type: boolean }
skillListingBudgetFraction: { type: number, exclusiveMinimum: 0, maximum: 1 }
skillListingMaxDescChars: { type: number, integer: true, exclusiveMinimum: 0 }
skillOverrides:
  type: object
  additionalProperties: { type: string, enum: [ on, name-only, user-invocable-only, off ] }
skipAutoPermissionPrompt: { type: boolean, forgivenTypes: [ "null" ] }
skipDangerousModePermissionPrompt: { type: boolean, forgivenTypes: [ "null" ] }
skipWebFetchPreflight: { type: boolean, forgivenTypes: [ "null" ] }
skipWorkflowUsageWarning: { type: boolean, forgivenTypes: [ "null" ] }
spellcheck: { forgiven: true }
spinnerTipsEnabled: { type: boolean }
spinnerTipsOverride: { forgiven: true }
spinnerVerbs:
  anyOf:
    - type: object
      required: [ mode, verbs ]
      properties:
        mode: { type: string, enum: [ append ] }
        verbs:
          type: array
          items: { type: string }
    - type: object
      required: [ mode, verbs ]
      properties:
        mode: { type: string, enum: [ replace ] }
        verbs:
          type: array
          items: { type: string }
sshConfigs:
  type: array
  items:
    type: object
    required: [ id, name, sshHost ]
    properties:
      id: { type: string }
      name: { type: string }
      sshHost: { type: string }
      sshIdentityFile: { type: string }
      sshPort: { type: number, integer: true }
      startDirectory: { type: string }
sshHostCommands: { forgiven: true }
statusLine:
  type: object
  required: [ type, command ]
  properties:
    command: { type: string }
    hideVimModeIndicator: { type: boolean }
    padding: { type: number }
    refreshInterval: { forgiven: true }
    type: { type: string, enum: [ command ] }
strictKnownMarketplaces:
  type: array
  items:
    anyOf:
      - type: object
        required: [ source, url ]
        properties:
          headers:
            type: object
            additionalProperties: { type: string }
          headersHelper: { type: string, maxLength: 500 }
          source: { type: string, enum: [ url ] }
          url: { type: string, format: uri }
      - type: object
        required: [ source, repo ]
        properties:
          path: { type: string }
          ref: { type: string }
          repo: { type: string }
          skipLfs: { type: boolean }
          source: { type: string, enum: [ github ] }
          sparsePaths:
            type: array
            items: { type: string }
      - type: object
        required: [ source, url ]
        properties:
          path: { type: string }
          ref: { type: string }
          skipLfs: { type: boolean }
          source: { type: string, enum: [ git ] }
          sparsePaths:
            type: array
            items: { type: string }
          url: { type: string }
      - type: object
        required: [ source, package ]
        properties:
          package:
            anyOf:
              - { type: string }
              - { type: string, pattern: "^@[a-z0-9][a-z0-9-._]*\\/\\*$" }
          registry: { type: string, format: uri }
          source: { type: string, enum: [ npm ] }
          version: { type: string }
      - type: object
        required: [ source, path ]
        properties:
          path: { type: string }
          source: { type: string, enum: [ file ] }
      - type: object
        required: [ source, path ]
        properties:
          path: { type: string }
          source: { type: string, enum: [ directory ] }
      - type: object
        required: [ source ]
        properties:
          source: { type: string, enum: [ skills-dir ] }
      - type: object
        required: [ source, hostPattern ]
        properties:
          hostPattern: { type: string }
          source: { type: string, enum: [ hostPattern ] }
      - type: object
        required: [ source, pathPattern ]
        properties:
          pathPattern: { type: string }
          source: { type: string, enum: [ pathPattern ] }
      - type: object
        required: [ source, name, plugins ]
        properties:
          name: { type: string, minLength: 1 }
          owner:
            type: object
            required: [ name ]
            properties:
              email: { type: string }
              name: { type: string, minLength: 1 }
              url: { type: string }
          plugins:
            type: array
            items:
              type: object
              required: [ name, source ]
              properties:
                description: { type: string }
                engines: { forgiven: true }
                headers:
                  type: object
                  additionalProperties: { type: string }
                headersHelper: { type: string, maxLength: 500 }
                name: { type: string, minLength: 1 }
                source:
                  anyOf:
                    - type: object
                      required: [ source, package ]
                      properties:
                        package: { type: string }
                        registry: { type: string, format: uri }
                        source: { type: string, enum: [ npm ] }
                        version: { type: string }
                    - type: object
                      required: [ source, url ]
                      properties:
                        ref: { type: string }
                        sha: { type: string, minLength: 40, maxLength: 40, pattern: "^[a-f0-9]{40}$" }
                        source: { type: string, enum: [ url ] }
                        url: { type: string }
                    - type: object
                      required: [ source, repo ]
                      properties:
                        ref: { type: string }
                        repo: { type: string }
                        sha: { type: string, minLength: 40, maxLength: 40, pattern: "^[a-f0-9]{40}$" }
                        source: { type: string, enum: [ github ] }
                    - type: object
                      required: [ source, url, path ]
                      properties:
                        path: { type: string, minLength: 1 }
                        ref: { type: string }
                        sha: { type: string, minLength: 40, maxLength: 40, pattern: "^[a-f0-9]{40}$" }
                        source: { type: string, enum: [ git-subdir ] }
                        url: { type: string }
                    - type: object
                      required: [ source, url ]
                      properties:
                        sha256: { type: string, pattern: "^[0-9a-fA-F]{64}$" }
                        source: { type: string, enum: [ archive ] }
                        url: { type: string, format: uri }
                    - type: object
                      required: [ source, command ]
                      properties:
                        command: { type: string, minLength: 1, maxLength: 500 }
                        mode: { type: string, enum: [ copy, link ] }
                        source: { type: string, enum: [ command ] }
                        timeout: { type: number, integer: true, exclusiveMinimum: 0, maximum: 600 }
                strict: { type: boolean }
                version: { type: string }
          source: { type: string, enum: [ settings ] }
  forgivenTypes: [ "null" ]
strictPluginOnlyCustomization: { forgiven: true }
subagentPromptCacheTtl: { forgiven: true }
subagentStatusLine: { forgiven: true }
switchModelsOnFlag: { type: boolean }
syncClaudeAiPlugins: { type: boolean, forgivenTypes: [ "null" ] }
syncClaudeAiSkills: { type: boolean, forgivenTypes: [ "null" ] }
syntaxHighlightingDisabled: { type: boolean }
taskOutputMaxChars: { forgiven: true }
teammateMode: { forgiven: true }
terminalProgressBarEnabled: { type: boolean }
terminalTitleFromRename: { type: boolean }
theme: { forgiven: true }
timeFormat: { type: string }
timeZone: { type: string }
todoFeatureEnabled: { type: boolean }
totalTokensReminder: { type: string, enum: [ off, infinite, fixed, countdown, padded-countdown ] }
totalTokensReminderAfterUserTurn: { type: boolean }
totalTokensReminderBudget: { type: number, integer: true, exclusiveMinimum: 0 }
tui: { type: string, enum: [ default, fullscreen ] }
ultracode: { forgiven: true }
useAutoModeDuringPlan: { type: boolean, forgivenTypes: [ "null" ] }
verbose: { type: boolean }
viewMode: { forgiven: true }
vimInsertModeRemaps: { forgiven: true }
voice:
  type: object
  properties:
    autoSubmit: { type: boolean }
    enabled: { type: boolean }
    mode: { type: string, enum: [ hold, tap ] }
voiceEnabled: { type: boolean }
wheelScrollAccelerationEnabled: { type: boolean }
workflowKeywordTriggerEnabled: { type: boolean }
workflowSizeGuideline: { type: string, enum: [ unrestricted, small, medium, large ] }
worktree:
  type: object
  properties:
    baseRef: { type: string, enum: [ fresh, head ] }
    bgIsolation: { forgiven: true }
    location: { forgiven: true }
    sparsePaths:
      type: array
      items: { type: string }
    symlinkDirectories:
      type: array
      items: { type: string }
wslInheritsWindowsSettings: { type: boolean }
