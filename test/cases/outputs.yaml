# What Claude Code does with the output of a hook. Written by scripts/hook-events/main.ts.

samples:
  text: MARK
  context: '{"hookSpecificOutput":{"hookEventName":"EVENT","additionalContext":"MARK"}}'
  context-at-top-level: '{"additionalContext":"MARK"}'
  invented-keys: '{"message":"MARK","feedback":"MARK","context":"MARK"}'
  reason-alone: '{"reason":"MARK"}'
  system-message-inside: '{"hookSpecificOutput":{"hookEventName":"EVENT","systemMessage":"MARK"}}'
  no-event-name: '{"hookSpecificOutput":{"additionalContext":"MARK"}}'
  other-event-name: '{"hookSpecificOutput":{"hookEventName":"Setup","additionalContext":"MARK"}}'
  invalid-decision: '{"decision":"proceed","reason":"MARK"}'
  text-before: |-
    Checking
    {"hookSpecificOutput":{"hookEventName":"EVENT","additionalContext":"MARK"}}
  broken-json: '{"systemMessage":"a "MARK""}'
  cut-off-json: '{"hookSpecificOutput":{"additionalContext":"MARK'
  two-answers: |-
    {"continue":true}
    {"systemMessage":"MARK"}
  log-lines: |-
    {"step":1}
    {"step":"MARK"}
events:
  PreToolUse:
    checkedKeys: [additionalContext, permissionDecision, permissionDecisionReason, updatedInput]
    toModel: [context]
    errorNotice: [no-event-name, other-event-name, invalid-decision, broken-json, two-answers]
  PostToolUse:
    checkedKeys: [additionalContext, classifierContext]
    toModel: [context]
    errorNotice: [no-event-name, other-event-name, invalid-decision, broken-json, two-answers]
  PostToolUseFailure:
    checkedKeys: [additionalContext]
    toModel: [context]
    errorNotice: [no-event-name, other-event-name, invalid-decision, broken-json, two-answers]
  PermissionRequest:
    checkedKeys: [decision]
    toModel: []
    errorNotice: [context, system-message-inside, no-event-name, other-event-name, invalid-decision, broken-json, two-answers]
  PermissionDenied:
    checkedKeys: [retry]
    toModel: []
    errorNotice: [no-event-name, other-event-name, invalid-decision, broken-json, two-answers]
  PostToolBatch:
    checkedKeys: [additionalContext]
    toModel: [context]
    errorNotice: [no-event-name, other-event-name, invalid-decision, broken-json, two-answers]
  UserPromptSubmit:
    checkedKeys: [additionalContext, sessionTitle, suppressOriginalPrompt]
    toModel: [text, context, text-before, cut-off-json, log-lines]
    errorNotice: [no-event-name, other-event-name, invalid-decision, broken-json, two-answers]
  UserPromptExpansion:
    checkedKeys: [additionalContext, suppressOriginalPrompt]
    toModel: [text, context, text-before, cut-off-json, log-lines]
    errorNotice: [no-event-name, other-event-name, invalid-decision, broken-json, two-answers]
  SessionStart:
    checkedKeys: [additionalContext, initialUserMessage, reloadSkills, sessionTitle, watchPaths]
    toModel: [text, context, text-before, cut-off-json, log-lines]
    errorNotice: [no-event-name, other-event-name, invalid-decision, broken-json, two-answers]
  SessionEnd:
    checkedKeys: null
    toModel: []
    errorNotice: [context, system-message-inside, no-event-name, invalid-decision]
  Setup:
    checkedKeys: [additionalContext]
    toModel: []
    errorNotice: [no-event-name, invalid-decision, broken-json, two-answers]
  Stop:
    checkedKeys: [additionalContext]
    toModel: [context]
    errorNotice: [no-event-name, other-event-name, invalid-decision, broken-json, two-answers]
  StopFailure:
    checkedKeys: null
    toModel: []
    errorNotice: []
  SubagentStart:
    checkedKeys: [additionalContext]
    toModel: [context]
    errorNotice: [no-event-name, other-event-name, invalid-decision, broken-json, two-answers]
  SubagentStop:
    checkedKeys: [additionalContext]
    toModel: [context]
    errorNotice: [no-event-name, other-event-name, invalid-decision, broken-json, two-answers]
  TaskCreated:
    checkedKeys: null
    toModel: []
    errorNotice: [context, system-message-inside, no-event-name, other-event-name, invalid-decision, broken-json, two-answers]
  TaskCompleted:
    checkedKeys: null
    toModel: []
    errorNotice: [context, system-message-inside, no-event-name, other-event-name, invalid-decision, broken-json, two-answers]
  Notification:
    checkedKeys: [additionalContext]
    toModel: []
    errorNotice: []
  MessageDisplay:
    checkedKeys: [displayContent]
    toModel: []
    errorNotice: [no-event-name, other-event-name, invalid-decision, broken-json, two-answers]
  PreCompact:
    checkedKeys: null
    toModel: [text, context, context-at-top-level, invented-keys, reason-alone, system-message-inside, no-event-name, other-event-name, invalid-decision, text-before, cut-off-json, log-lines]
    errorNotice: [context, system-message-inside, no-event-name, invalid-decision]
  PostCompact:
    checkedKeys: null
    toModel: [text, context, context-at-top-level, invented-keys, reason-alone, system-message-inside, no-event-name, other-event-name, invalid-decision, text-before, cut-off-json, log-lines]
    errorNotice: [context, system-message-inside, no-event-name, invalid-decision]
  ConfigChange:
    checkedKeys: null
    toModel: []
    errorNotice: []
  InstructionsLoaded:
    checkedKeys: null
    toModel: []
    errorNotice: []
  CwdChanged:
    checkedKeys: [watchPaths]
    toModel: []
    errorNotice: []
  DirectoryAdded:
    checkedKeys: null
    toModel: []
    errorNotice: []
  FileChanged:
    checkedKeys: [watchPaths]
    toModel: []
    errorNotice: []
  Elicitation:
    checkedKeys: [action, content]
    toModel: []
    errorNotice: []
  ElicitationResult:
    checkedKeys: [action, content]
    toModel: []
    errorNotice: []
  WorktreeRemove:
    checkedKeys: null
    toModel: []
    errorNotice: []
  Interrupt:
    checkedKeys: null
    toModel: []
    errorNotice: []
  PreModelSwitch:
    checkedKeys: [permissionDecision, permissionDecisionReason]
    toModel: []
    errorNotice: [no-event-name, other-event-name, invalid-decision, broken-json, two-answers]
  PostModelSwitch:
    checkedKeys: [additionalContext]
    toModel: [text, context, text-before, cut-off-json, log-lines]
    errorNotice: [no-event-name, other-event-name, invalid-decision, broken-json, two-answers]
  PreSkillShellCommand:
    checkedKeys: [permissionDecision, permissionDecisionReason, updatedInput]
    toModel: []
    errorNotice: [no-event-name, other-event-name, invalid-decision, broken-json, two-answers]
