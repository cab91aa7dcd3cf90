# What hooks receive from Claude Code 2.1.358, and its names for tools, events and variables.
- id: env
  kind: env
  note: Names that Claude Code 2.1.358 adds to the environment of a hook, in print mode on Linux
  everyEvent:
    - AI_AGENT
    - CLAUDECODE
    - CLAUDE_CODE_CHILD_NOTES_DIR
    - CLAUDE_CODE_CHILD_SESSION
    - CLAUDE_CODE_ENTRYPOINT
    - CLAUDE_CODE_PERSONS_COREDUMP_FILTER
    - CLAUDE_CODE_SESSION_ATTENDED
    - CLAUDE_CODE_SESSION_ID
    - CLAUDE_CODE_STARTER_READS_FOLDER_SETTINGS
    - CLAUDE_PID
    - CLAUDE_PROJECT_DIR
    - COREPACK_ENABLE_AUTO_PIN
    - NoDefaultCurrentDirectoryInExePath
  someEvents:
    CLAUDE_CODE_MESSAGING_SOCKET:
      - SessionStart
      - UserPromptSubmit
      - PreToolUse
      - PermissionRequest
      - PostToolUse
      - PostToolBatch
      - PostToolUseFailure
      - Stop
    CLAUDE_CODE_MESSAGING_TOKEN:
      - SessionStart
      - UserPromptSubmit
      - PreToolUse
      - PermissionRequest
      - PostToolUse
      - PostToolBatch
      - PostToolUseFailure
      - Stop
    CLAUDE_ENV_FILE:
      - SessionStart
    CLAUDE_EFFORT:
      - PreToolUse
      - PermissionRequest
      - PostToolUse
      - PostToolBatch
      - PostToolUseFailure
      - Stop

- id: tools
  kind: tools
  note: Built-in tools of Claude Code 2.1.358 in print mode on Linux. docsOnly are in the docs but were not offered to the model
  offered:
    - Agent
    - AskUserQuestion
    - Bash
    - CronCreate
    - CronDelete
    - CronList
    - Edit
    - EnterPlanMode
    - EnterWorktree
    - ExitPlanMode
    - ExitWorktree
    - ListAgents
    - Monitor
    - NotebookEdit
    - Read
    - ReportFindings
    - ScheduleWakeup
    - SendMessage
    - Skill
    - TaskStop
    - ToolSearch
    - WebFetch
    - WebSearch
    - Workflow
    - Write
  offeredWhenNamed:
    - Glob
    - Grep
  docsOnly:
    - Artifact
    - EndConversation
    - ListMcpResourcesTool
    - LSP
    - PowerShell
    - PushNotification
    - ReadMcpResourceTool
    - RemoteTrigger
    - SendUserFile
    - ShareOnboardingGuide
    - TaskCreate
    - TaskGet
    - TaskList
    - TaskOutput
    - TaskUpdate
    - TodoWrite
    - WaitForMcpServers
  aliases:
    Task: Agent

- id: events
  kind: events
  note: Event names that Claude Code 2.1.358 accepts, as listed by `claude doctor`
  names:
    - ConfigChange
    - CwdChanged
    - DirectoryAdded
    - Elicitation
    - ElicitationResult
    - FileChanged
    - InstructionsLoaded
    - Interrupt
    - MessageDisplay
    - Notification
    - PermissionDenied
    - PermissionRequest
    - PostCompact
    - PostModelSwitch
    - PostToolBatch
    - PostToolUse
    - PostToolUseFailure
    - PreCompact
    - PreModelSwitch
    - PreSkillShellCommand
    - PreToolUse
    - SessionEnd
    - SessionStart
    - Setup
    - Stop
    - StopFailure
    - SubagentStart
    - SubagentStop
    - TaskCompleted
    - TaskCreated
    - TeammateIdle
    - UserPromptExpansion
    - UserPromptSubmit
    - WorktreeCreate
    - WorktreeRemove

- id: SessionStart
  kind: payload
  stdin:
    session_id: e3d0adb6-c7c2-49e8-abec-4cc15a728ca7
    transcript_path: |-
      {{home}}/.claude/projects/-home-dev-project/e3d0adb6-c7c2-49e8-abec-4cc15a728ca7.jsonl
    cwd: "{{project}}"
    hook_event_name: SessionStart
    source: startup

- id: UserPromptSubmit
  kind: payload
  stdin:
    session_id: e3d0adb6-c7c2-49e8-abec-4cc15a728ca7
    transcript_path: |-
      {{home}}/.claude/projects/-home-dev-project/e3d0adb6-c7c2-49e8-abec-4cc15a728ca7.jsonl
    cwd: "{{project}}"
    prompt_id: 9b0cd5fa-2767-46e3-b57e-2f06d93530b5
    permission_mode: default
    hook_event_name: UserPromptSubmit
    prompt: Carry on with the scripted work.

- id: PreToolUse:Bash
  kind: payload
  stdin:
    session_id: e3d0adb6-c7c2-49e8-abec-4cc15a728ca7
    transcript_path: |-
      {{home}}/.claude/projects/-home-dev-project/e3d0adb6-c7c2-49e8-abec-4cc15a728ca7.jsonl
    cwd: "{{project}}"
    prompt_id: 9b0cd5fa-2767-46e3-b57e-2f06d93530b5
    permission_mode: default
    effort:
      level: medium
    model: claude-opus-5-6
    context_window:
      context_window_size: 1000000
    hook_event_name: PreToolUse
    tool_name: Bash
    tool_input:
      command: npm test
      description: Run the tests
    tool_use_id: toolu_1

- id: PermissionRequest:Bash
  kind: payload
  stdin:
    session_id: e3d0adb6-c7c2-49e8-abec-4cc15a728ca7
    transcript_path: |-
      {{home}}/.claude/projects/-home-dev-project/e3d0adb6-c7c2-49e8-abec-4cc15a728ca7.jsonl
    cwd: "{{project}}"
    prompt_id: 9b0cd5fa-2767-46e3-b57e-2f06d93530b5
    permission_mode: default
    effort:
      level: medium
    model: claude-opus-5-6
    context_window:
      context_window_size: 1000000
    hook_event_name: PermissionRequest
    tool_name: Bash
    tool_input:
      command: npm test
      description: Run the tests
    permission_suggestions:
      - type: addRules
        rules:
          - toolName: Bash
            ruleContent: npm test *
        behavior: allow
        destination: localSettings

- id: PostToolUse:Bash
  kind: payload
  stdin:
    session_id: e3d0adb6-c7c2-49e8-abec-4cc15a728ca7
    transcript_path: |-
      {{home}}/.claude/projects/-home-dev-project/e3d0adb6-c7c2-49e8-abec-4cc15a728ca7.jsonl
    cwd: "{{project}}"
    prompt_id: 9b0cd5fa-2767-46e3-b57e-2f06d93530b5
    permission_mode: default
    effort:
      level: medium
    model: claude-opus-5-6
    context_window:
      context_window_size: 1000000
    hook_event_name: PostToolUse
    tool_name: Bash
    tool_input:
      command: npm test
      description: Run the tests
    tool_response:
      stdout: ""
      stderr: ""
      interrupted: false
      isImage: false
      noOutputExpected: false
    tool_use_id: toolu_1
    duration_ms: 20

- id: PostToolBatch
  kind: payload
  stdin:
    session_id: e3d0adb6-c7c2-49e8-abec-4cc15a728ca7
    transcript_path: |-
      {{home}}/.claude/projects/-home-dev-project/e3d0adb6-c7c2-49e8-abec-4cc15a728ca7.jsonl
    cwd: "{{project}}"
    prompt_id: 9b0cd5fa-2767-46e3-b57e-2f06d93530b5
    permission_mode: default
    effort:
      level: medium
    model: claude-opus-5-6
    context_window:
      context_window_size: 1000000
    hook_event_name: PostToolBatch
    tool_calls:
      - tool_name: Bash
        tool_input:
          command: npm test
          description: Run the tests
        tool_use_id: toolu_1
        tool_response: (Bash completed with no output)

- id: PreToolUse:Read
  kind: payload
  stdin:
    session_id: e3d0adb6-c7c2-49e8-abec-4cc15a728ca7
    transcript_path: |-
      {{home}}/.claude/projects/-home-dev-project/e3d0adb6-c7c2-49e8-abec-4cc15a728ca7.jsonl
    cwd: "{{project}}"
    prompt_id: 9b0cd5fa-2767-46e3-b57e-2f06d93530b5
    permission_mode: default
    effort:
      level: medium
    model: claude-opus-5-6
    context_window:
      context_window_size: 1000000
    hook_event_name: PreToolUse
    tool_name: Read
    tool_input:
      file_path: "{{project}}/.env"
    tool_use_id: toolu_2

- id: PostToolUse:Read
  kind: payload
  stdin:
    session_id: e3d0adb6-c7c2-49e8-abec-4cc15a728ca7
    transcript_path: |-
      {{home}}/.claude/projects/-home-dev-project/e3d0adb6-c7c2-49e8-abec-4cc15a728ca7.jsonl
    cwd: "{{project}}"
    prompt_id: 9b0cd5fa-2767-46e3-b57e-2f06d93530b5
    permission_mode: default
    effort:
      level: medium
    model: claude-opus-5-6
    context_window:
      context_window_size: 1000000
    hook_event_name: PostToolUse
    tool_name: Read
    tool_input:
      file_path: "{{project}}/.env"
    tool_response:
      type: text
      file:
        filePath: src/../.env
        content: |
          KEY=1
        numLines: 2
        startLine: 1
        totalLines: 2
    tool_use_id: toolu_2
    duration_ms: 3

- id: PreToolUse:Write
  kind: payload
  stdin:
    session_id: e3d0adb6-c7c2-49e8-abec-4cc15a728ca7
    transcript_path: |-
      {{home}}/.claude/projects/-home-dev-project/e3d0adb6-c7c2-49e8-abec-4cc15a728ca7.jsonl
    cwd: "{{project}}"
    prompt_id: 9b0cd5fa-2767-46e3-b57e-2f06d93530b5
    permission_mode: default
    effort:
      level: medium
    model: claude-opus-5-6
    context_window:
      context_window_size: 1000000
    hook_event_name: PreToolUse
    tool_name: Write
    tool_input:
      file_path: "{{project}}/src/b.js"
      content: |
        const b = "é";
    tool_use_id: toolu_3

- id: PostToolUse:Write
  kind: payload
  stdin:
    session_id: e3d0adb6-c7c2-49e8-abec-4cc15a728ca7
    transcript_path: |-
      {{home}}/.claude/projects/-home-dev-project/e3d0adb6-c7c2-49e8-abec-4cc15a728ca7.jsonl
    cwd: "{{project}}"
    prompt_id: 9b0cd5fa-2767-46e3-b57e-2f06d93530b5
    permission_mode: default
    effort:
      level: medium
    model: claude-opus-5-6
    context_window:
      context_window_size: 1000000
    hook_event_name: PostToolUse
    tool_name: Write
    tool_input:
      file_path: "{{project}}/src/b.js"
      content: |
        const b = "é";
    tool_response:
      type: create
      filePath: "{{project}}/src/b.js"
      content: |
        const b = "é";
      structuredPatch: []
      originalFile: null
      userModified: false
    tool_use_id: toolu_3
    duration_ms: 2

- id: PreToolUse:Edit
  kind: payload
  stdin:
    session_id: e3d0adb6-c7c2-49e8-abec-4cc15a728ca7
    transcript_path: |-
      {{home}}/.claude/projects/-home-dev-project/e3d0adb6-c7c2-49e8-abec-4cc15a728ca7.jsonl
    cwd: "{{project}}"
    prompt_id: 9b0cd5fa-2767-46e3-b57e-2f06d93530b5
    permission_mode: default
    effort:
      level: medium
    model: claude-opus-5-6
    context_window:
      context_window_size: 1000000
    hook_event_name: PreToolUse
    tool_name: Edit
    tool_input:
      file_path: "{{project}}/src/a.js"
      old_string: a = 1
      new_string: a = 2
      replace_all: false
    tool_use_id: toolu_4

- id: PermissionRequest:Edit
  kind: payload
  stdin:
    session_id: e3d0adb6-c7c2-49e8-abec-4cc15a728ca7
    transcript_path: |-
      {{home}}/.claude/projects/-home-dev-project/e3d0adb6-c7c2-49e8-abec-4cc15a728ca7.jsonl
    cwd: "{{project}}"
    prompt_id: 9b0cd5fa-2767-46e3-b57e-2f06d93530b5
    permission_mode: default
    effort:
      level: medium
    model: claude-opus-5-6
    context_window:
      context_window_size: 1000000
    hook_event_name: PermissionRequest
    tool_name: Edit
    tool_input:
      file_path: "{{project}}/src/a.js"
      old_string: a = 1
      new_string: a = 2
      replace_all: false
    permission_suggestions:
      - type: setMode
        mode: acceptEdits
        destination: session

- id: PostToolUse:Edit
  kind: payload
  stdin:
    session_id: e3d0adb6-c7c2-49e8-abec-4cc15a728ca7
    transcript_path: |-
      {{home}}/.claude/projects/-home-dev-project/e3d0adb6-c7c2-49e8-abec-4cc15a728ca7.jsonl
    cwd: "{{project}}"
    prompt_id: 9b0cd5fa-2767-46e3-b57e-2f06d93530b5
    permission_mode: default
    effort:
      level: medium
    model: claude-opus-5-6
    context_window:
      context_window_size: 1000000
    hook_event_name: PostToolUse
    tool_name: Edit
    tool_input:
      file_path: "{{project}}/src/a.js"
      old_string: a = 1
      new_string: a = 2
      replace_all: false
    tool_response:
      filePath: "{{project}}/src/a.js"
      oldString: a = 1
      newString: a = 2
      originalFile: |
        const a = 1;
      structuredPatch:
        - oldStart: 1
          oldLines: 1
          newStart: 1
          newLines: 1
          lines:
            - -const a = 1;
            - +const a = 2;
      userModified: false
      replaceAll: false
      contentNotInModelContext: true
    tool_use_id: toolu_4
    duration_ms: 3

- id: PreToolUse:Grep
  kind: payload
  stdin:
    session_id: e3d0adb6-c7c2-49e8-abec-4cc15a728ca7
    transcript_path: |-
      {{home}}/.claude/projects/-home-dev-project/e3d0adb6-c7c2-49e8-abec-4cc15a728ca7.jsonl
    cwd: "{{project}}"
    prompt_id: 9b0cd5fa-2767-46e3-b57e-2f06d93530b5
    permission_mode: default
    effort:
      level: medium
    model: claude-opus-5-6
    context_window:
      context_window_size: 1000000
    hook_event_name: PreToolUse
    tool_name: Grep
    tool_input:
      pattern: KEY
      path: "{{project}}/.env"
      output_mode: content
    tool_use_id: toolu_5

- id: PostToolUse:Grep
  kind: payload
  stdin:
    session_id: e3d0adb6-c7c2-49e8-abec-4cc15a728ca7
    transcript_path: |-
      {{home}}/.claude/projects/-home-dev-project/e3d0adb6-c7c2-49e8-abec-4cc15a728ca7.jsonl
    cwd: "{{project}}"
    prompt_id: 9b0cd5fa-2767-46e3-b57e-2f06d93530b5
    permission_mode: default
    effort:
      level: medium
    model: claude-opus-5-6
    context_window:
      context_window_size: 1000000
    hook_event_name: PostToolUse
    tool_name: Grep
    tool_input:
      pattern: KEY
      path: "{{project}}/.env"
      output_mode: content
    tool_response:
      mode: content
      numFiles: 0
      filenames: []
      content: 1:KEY=1
      numLines: 1
      totalLines: 1
    tool_use_id: toolu_5
    duration_ms: 9

- id: PreToolUse:Glob
  kind: payload
  stdin:
    session_id: e3d0adb6-c7c2-49e8-abec-4cc15a728ca7
    transcript_path: |-
      {{home}}/.claude/projects/-home-dev-project/e3d0adb6-c7c2-49e8-abec-4cc15a728ca7.jsonl
    cwd: "{{project}}"
    prompt_id: 9b0cd5fa-2767-46e3-b57e-2f06d93530b5
    permission_mode: default
    effort:
      level: medium
    model: claude-opus-5-6
    context_window:
      context_window_size: 1000000
    hook_event_name: PreToolUse
    tool_name: Glob
    tool_input:
      pattern: "**/.env*"
    tool_use_id: toolu_6

- id: PostToolUse:Glob
  kind: payload
  stdin:
    session_id: e3d0adb6-c7c2-49e8-abec-4cc15a728ca7
    transcript_path: |-
      {{home}}/.claude/projects/-home-dev-project/e3d0adb6-c7c2-49e8-abec-4cc15a728ca7.jsonl
    cwd: "{{project}}"
    prompt_id: 9b0cd5fa-2767-46e3-b57e-2f06d93530b5
    permission_mode: default
    effort:
      level: medium
    model: claude-opus-5-6
    context_window:
      context_window_size: 1000000
    hook_event_name: PostToolUse
    tool_name: Glob
    tool_input:
      pattern: "**/.env*"
    tool_response:
      filenames:
        - .env
      durationMs: 4
      numFiles: 1
      truncated: false
      totalMatches: 1
      countIsComplete: true
    tool_use_id: toolu_6
    duration_ms: 5

- id: PreToolUse:NotebookEdit
  kind: payload
  stdin:
    session_id: e3d0adb6-c7c2-49e8-abec-4cc15a728ca7
    transcript_path: |-
      {{home}}/.claude/projects/-home-dev-project/e3d0adb6-c7c2-49e8-abec-4cc15a728ca7.jsonl
    cwd: "{{project}}"
    prompt_id: 9b0cd5fa-2767-46e3-b57e-2f06d93530b5
    permission_mode: default
    effort:
      level: medium
    model: claude-opus-5-6
    context_window:
      context_window_size: 1000000
    hook_event_name: PreToolUse
    tool_name: NotebookEdit
    tool_input:
      notebook_path: "{{project}}/a.ipynb"
      cell_id: c1
      new_source: x = 1
    tool_use_id: toolu_8

- id: PreToolUse:mcp__db__query
  kind: payload
  stdin:
    session_id: e3d0adb6-c7c2-49e8-abec-4cc15a728ca7
    transcript_path: |-
      {{home}}/.claude/projects/-home-dev-project/e3d0adb6-c7c2-49e8-abec-4cc15a728ca7.jsonl
    cwd: "{{project}}"
    prompt_id: 9b0cd5fa-2767-46e3-b57e-2f06d93530b5
    permission_mode: default
    effort:
      level: medium
    model: claude-opus-5-6
    context_window:
      context_window_size: 1000000
    hook_event_name: PreToolUse
    tool_name: mcp__db__query
    tool_input:
      sql: select 1
    tool_use_id: toolu_9
    mcp_server:
      name: db
      source: dynamic

- id: PreToolUse:Monitor
  kind: payload
  stdin:
    session_id: e3d0adb6-c7c2-49e8-abec-4cc15a728ca7
    transcript_path: |-
      {{home}}/.claude/projects/-home-dev-project/e3d0adb6-c7c2-49e8-abec-4cc15a728ca7.jsonl
    cwd: "{{project}}"
    prompt_id: 9b0cd5fa-2767-46e3-b57e-2f06d93530b5
    permission_mode: default
    effort:
      level: medium
    model: claude-opus-5-6
    context_window:
      context_window_size: 1000000
    hook_event_name: PreToolUse
    tool_name: Monitor
    tool_input:
      description: Watch the server
      timeout_ms: 1000
      command: npm run dev
    tool_use_id: toolu_10

- id: PostToolUseFailure:Read
  kind: payload
  stdin:
    session_id: e3d0adb6-c7c2-49e8-abec-4cc15a728ca7
    transcript_path: |-
      {{home}}/.claude/projects/-home-dev-project/e3d0adb6-c7c2-49e8-abec-4cc15a728ca7.jsonl
    cwd: "{{project}}"
    prompt_id: 9b0cd5fa-2767-46e3-b57e-2f06d93530b5
    permission_mode: default
    effort:
      level: medium
    model: claude-opus-5-6
    context_window:
      context_window_size: 1000000
    hook_event_name: PostToolUseFailure
    tool_name: Read
    tool_input:
      file_path: "{{project}}/src"
    tool_use_id: toolu_11
    error: "EISDIR: illegal operation on a directory, read '{{project}}/src'"
    is_interrupt: false
    duration_ms: 1

- id: Stop
  kind: payload
  stdin:
    session_id: e3d0adb6-c7c2-49e8-abec-4cc15a728ca7
    transcript_path: |-
      {{home}}/.claude/projects/-home-dev-project/e3d0adb6-c7c2-49e8-abec-4cc15a728ca7.jsonl
    cwd: "{{project}}"
    prompt_id: 9b0cd5fa-2767-46e3-b57e-2f06d93530b5
    permission_mode: default
    effort:
      level: medium
    model: claude-opus-5-6
    context_window:
      context_window_size: 1000000
    hook_event_name: Stop
    stop_hook_active: false
    last_assistant_message: Done.
    background_tasks: []
    session_crons: []

- id: SessionEnd
  kind: payload
  stdin:
    session_id: e3d0adb6-c7c2-49e8-abec-4cc15a728ca7
    transcript_path: |-
      {{home}}/.claude/projects/-home-dev-project/e3d0adb6-c7c2-49e8-abec-4cc15a728ca7.jsonl
    cwd: "{{project}}"
    prompt_id: 9b0cd5fa-2767-46e3-b57e-2f06d93530b5
    hook_event_name: SessionEnd
    reason: other
