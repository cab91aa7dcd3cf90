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
      - Setup
      - CwdChanged
      - FileChanged
    CLAUDE_EFFORT:
      - PreToolUse
      - PostToolUse
      - PostToolUseFailure
      - PermissionRequest
      - PermissionDenied
      - PostToolBatch
      - Stop
      - StopFailure
      - SubagentStop
      - Interrupt
      - PreSkillShellCommand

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

- id: Setup
  kind: payload
  stdin:
    session_id: 5107da47-de44-415e-b901-49a12c84d95b
    transcript_path: "{{home}}/.claude/projects/-home-dev-project/5107da47-de44-415e-b901-49a12c84d95b.jsonl"
    cwd: "{{project}}"
    hook_event_name: Setup
    trigger: init

- id: InstructionsLoaded
  kind: payload
  stdin:
    session_id: 5107da47-de44-415e-b901-49a12c84d95b
    transcript_path: "{{home}}/.claude/projects/-home-dev-project/5107da47-de44-415e-b901-49a12c84d95b.jsonl"
    cwd: "{{project}}"
    hook_event_name: InstructionsLoaded
    file_path: "{{project}}/CLAUDE.md"
    memory_type: Project
    load_reason: session_start

- id: FileChanged
  kind: payload
  stdin:
    session_id: 5107da47-de44-415e-b901-49a12c84d95b
    transcript_path: "{{home}}/.claude/projects/-home-dev-project/5107da47-de44-415e-b901-49a12c84d95b.jsonl"
    cwd: "{{project}}"
    prompt_id: 171d3271-0b12-4798-9db9-b46a2bd88074
    hook_event_name: FileChanged
    file_path: "{{project}}/.envrc"
    event: change

- id: CwdChanged
  kind: payload
  stdin:
    session_id: 5107da47-de44-415e-b901-49a12c84d95b
    transcript_path: "{{home}}/.claude/projects/-home-dev-project/5107da47-de44-415e-b901-49a12c84d95b.jsonl"
    cwd: "{{project}}/src"
    prompt_id: 171d3271-0b12-4798-9db9-b46a2bd88074
    hook_event_name: CwdChanged
    old_cwd: "{{project}}"
    new_cwd: "{{project}}/src"

- id: PostToolUseFailure:Bash
  kind: payload
  stdin:
    session_id: 5107da47-de44-415e-b901-49a12c84d95b
    transcript_path: "{{home}}/.claude/projects/-home-dev-project/5107da47-de44-415e-b901-49a12c84d95b.jsonl"
    cwd: "{{project}}"
    prompt_id: 171d3271-0b12-4798-9db9-b46a2bd88074
    permission_mode: default
    effort:
      level: medium
    model: claude-opus-5-6
    context_window:
      context_window_size: 1000000
    hook_event_name: PostToolUseFailure
    tool_name: Bash
    tool_input:
      command: echo out; echo err >&2; exit 3
      description: Fail
    tool_use_id: toolu_3
    error: |-
      Exit code 3
      out
      err
    is_interrupt: false
    duration_ms: 10

- id: PostToolUse:NotebookEdit
  kind: payload
  stdin:
    session_id: 5107da47-de44-415e-b901-49a12c84d95b
    transcript_path: "{{home}}/.claude/projects/-home-dev-project/5107da47-de44-415e-b901-49a12c84d95b.jsonl"
    cwd: "{{project}}"
    prompt_id: 171d3271-0b12-4798-9db9-b46a2bd88074
    permission_mode: default
    effort:
      level: medium
    model: claude-opus-5-6
    context_window:
      context_window_size: 1000000
    hook_event_name: PostToolUse
    tool_name: NotebookEdit
    tool_input:
      notebook_path: "{{project}}/notes.ipynb"
      cell_id: c1
      new_source: x = 1
    tool_response:
      new_source: x = 1
      old_source: ""
      old_cell_type: code
      cell_type: code
      language: python
      edit_mode: replace
      cell_id: c1
      error: ""
      notebook_path: "{{project}}/notes.ipynb"
      original_file: '{"cells":[{"id":"c1","cell_type":"code","source":[],"metadata":{},"outputs":[]}],"metadata":{},"nbformat":4,"nbformat_minor":5}'
      updated_file: |-
        {
         "cells": [
          {
           "id": "c1",
           "cell_type": "code",
           "source": "x = 1",
           "metadata": {},
           "outputs": [],
           "execution_count": null
          }
         ],
         "metadata": {},
         "nbformat": 4,
         "nbformat_minor": 5
        }
    tool_use_id: toolu_5
    duration_ms: 2

- id: PostToolUse:Monitor
  kind: payload
  stdin:
    session_id: 5107da47-de44-415e-b901-49a12c84d95b
    transcript_path: "{{home}}/.claude/projects/-home-dev-project/5107da47-de44-415e-b901-49a12c84d95b.jsonl"
    cwd: "{{project}}"
    prompt_id: 171d3271-0b12-4798-9db9-b46a2bd88074
    permission_mode: default
    effort:
      level: medium
    model: claude-opus-5-6
    context_window:
      context_window_size: 1000000
    hook_event_name: PostToolUse
    tool_name: Monitor
    tool_input:
      description: Watch the tests
      timeout_ms: 1000
      command: "true"
    tool_response:
      taskId: bvrguoy71
      timeoutMs: 1000
      persistent: false
    tool_use_id: toolu_6
    duration_ms: 3

- id: SubagentStart
  kind: payload
  stdin:
    session_id: 5107da47-de44-415e-b901-49a12c84d95b
    transcript_path: "{{home}}/.claude/projects/-home-dev-project/5107da47-de44-415e-b901-49a12c84d95b.jsonl"
    cwd: "{{project}}"
    prompt_id: 171d3271-0b12-4798-9db9-b46a2bd88074
    agent_id: a7a310063ea6f12c5
    agent_type: general-purpose
    hook_event_name: SubagentStart

- id: SubagentStop
  kind: payload
  stdin:
    session_id: 5107da47-de44-415e-b901-49a12c84d95b
    transcript_path: "{{home}}/.claude/projects/-home-dev-project/5107da47-de44-415e-b901-49a12c84d95b.jsonl"
    cwd: "{{project}}"
    prompt_id: 171d3271-0b12-4798-9db9-b46a2bd88074
    permission_mode: default
    agent_id: a7a310063ea6f12c5
    agent_type: general-purpose
    effort:
      level: medium
    model: claude-opus-5-6
    context_window:
      context_window_size: 1000000
    hook_event_name: SubagentStop
    stop_hook_active: false
    agent_transcript_path: "{{home}}/.claude/projects/-home-dev-project/5107da47-de44-415e-b901-49a12c84d95b/subagents/agent-a7a310063ea6f12c5.jsonl"
    last_assistant_message: '{"ok":true}'
    background_tasks: []
    session_crons: []

- id: PostToolUse:Agent
  kind: payload
  stdin:
    session_id: 5107da47-de44-415e-b901-49a12c84d95b
    transcript_path: "{{home}}/.claude/projects/-home-dev-project/5107da47-de44-415e-b901-49a12c84d95b.jsonl"
    cwd: "{{project}}"
    prompt_id: 171d3271-0b12-4798-9db9-b46a2bd88074
    permission_mode: default
    effort:
      level: medium
    model: claude-opus-5-6
    context_window:
      context_window_size: 1000000
    hook_event_name: PostToolUse
    tool_name: Agent
    tool_input:
      description: Find the tests
      prompt: List the test files.
      subagent_type: general-purpose
      run_in_background: false
    tool_response:
      status: completed
      prompt: List the test files.
      agentId: a7a310063ea6f12c5
      agentType: general-purpose
      harnessNoteCount: 0
      harnessTailCount: 0
      adviceNotes: []
      harnessSectionHash: 8a54c93cae6a9277
      content:
        - type: text
          text: '{"ok":true}'
      resolvedModel: claude-opus-5-6
      totalDurationMs: 77
      totalTokens: 2
      totalToolUseCount: 0
      usage:
        output_tokens_details:
          thinking_tokens: 0
        input_tokens: 1
        cache_creation_input_tokens: 0
        cache_read_input_tokens: 0
        output_tokens: 1
        server_tool_use:
          web_search_requests: 0
          web_fetch_requests: 0
        service_tier: standard
        cache_creation:
          ephemeral_1h_input_tokens: 0
          ephemeral_5m_input_tokens: 0
        inference_geo: ""
        iterations: []
        speed: standard
        fallback_credit: null
      canContinueAgent: true
    tool_use_id: toolu_7
    duration_ms: 77

- id: ConfigChange
  kind: payload
  stdin:
    session_id: 5107da47-de44-415e-b901-49a12c84d95b
    transcript_path: "{{home}}/.claude/projects/-home-dev-project/5107da47-de44-415e-b901-49a12c84d95b.jsonl"
    cwd: "{{project}}"
    prompt_id: 171d3271-0b12-4798-9db9-b46a2bd88074
    hook_event_name: ConfigChange
    source: local_settings
    file_path: "{{project}}/.claude/settings.local.json"

- id: PreSkillShellCommand:Bash
  kind: payload
  stdin:
    session_id: 5107da47-de44-415e-b901-49a12c84d95b
    transcript_path: "{{home}}/.claude/projects/-home-dev-project/5107da47-de44-415e-b901-49a12c84d95b.jsonl"
    cwd: "{{project}}"
    prompt_id: 171d3271-0b12-4798-9db9-b46a2bd88074
    permission_mode: default
    effort:
      level: medium
    model: claude-opus-5-6
    context_window:
      context_window_size: 1000000
    hook_event_name: PreSkillShellCommand
    tool_name: Bash
    tool_input:
      command: echo ready
    tool_use_id: toolu_8:preamble-0
    command_name: review
    command_source: projectSettings
    invoked_by: claude

- id: PostToolUse:Skill
  kind: payload
  stdin:
    session_id: 5107da47-de44-415e-b901-49a12c84d95b
    transcript_path: "{{home}}/.claude/projects/-home-dev-project/5107da47-de44-415e-b901-49a12c84d95b.jsonl"
    cwd: "{{project}}"
    prompt_id: 171d3271-0b12-4798-9db9-b46a2bd88074
    permission_mode: default
    effort:
      level: medium
    model: claude-opus-5-6
    context_window:
      context_window_size: 1000000
    hook_event_name: PostToolUse
    tool_name: Skill
    tool_input:
      skill: review
    tool_response:
      success: true
      commandName: review
      allowedTools:
        - Bash(echo *)
    tool_use_id: toolu_8
    duration_ms: 22

- id: PostToolUse:WebSearch
  kind: payload
  stdin:
    session_id: 5107da47-de44-415e-b901-49a12c84d95b
    transcript_path: "{{home}}/.claude/projects/-home-dev-project/5107da47-de44-415e-b901-49a12c84d95b.jsonl"
    cwd: "{{project}}"
    prompt_id: 171d3271-0b12-4798-9db9-b46a2bd88074
    permission_mode: default
    effort:
      level: medium
    model: claude-opus-5-6
    context_window:
      context_window_size: 1000000
    hook_event_name: PostToolUse
    tool_name: WebSearch
    tool_input:
      query: unit testing
    tool_response:
      query: unit testing
      results:
        - '{"ok":true}'
      durationSeconds: 0.005028696999999738
      searchCount: 0
    tool_use_id: toolu_9
    duration_ms: 6

- id: TaskCreated
  kind: payload
  stdin:
    session_id: 5107da47-de44-415e-b901-49a12c84d95b
    transcript_path: "{{home}}/.claude/projects/-home-dev-project/5107da47-de44-415e-b901-49a12c84d95b.jsonl"
    cwd: "{{project}}"
    prompt_id: 171d3271-0b12-4798-9db9-b46a2bd88074
    hook_event_name: TaskCreated
    task_id: "1"
    task_subject: Run the tests
    task_description: Run the unit tests

- id: PostToolUse:TaskCreate
  kind: payload
  stdin:
    session_id: 5107da47-de44-415e-b901-49a12c84d95b
    transcript_path: "{{home}}/.claude/projects/-home-dev-project/5107da47-de44-415e-b901-49a12c84d95b.jsonl"
    cwd: "{{project}}"
    prompt_id: 171d3271-0b12-4798-9db9-b46a2bd88074
    permission_mode: default
    effort:
      level: medium
    model: claude-opus-5-6
    context_window:
      context_window_size: 1000000
    hook_event_name: PostToolUse
    tool_name: TaskCreate
    tool_input:
      subject: Run the tests
      description: Run the unit tests
    tool_response:
      task:
        id: "1"
        subject: Run the tests
        description: Run the unit tests
    tool_use_id: toolu_10
    duration_ms: 6

- id: TaskCompleted
  kind: payload
  stdin:
    session_id: 5107da47-de44-415e-b901-49a12c84d95b
    transcript_path: "{{home}}/.claude/projects/-home-dev-project/5107da47-de44-415e-b901-49a12c84d95b.jsonl"
    cwd: "{{project}}"
    prompt_id: 171d3271-0b12-4798-9db9-b46a2bd88074
    hook_event_name: TaskCompleted
    task_id: "1"
    task_subject: Run the tests
    task_description: Run the unit tests

- id: PostToolUse:TaskUpdate
  kind: payload
  stdin:
    session_id: 5107da47-de44-415e-b901-49a12c84d95b
    transcript_path: "{{home}}/.claude/projects/-home-dev-project/5107da47-de44-415e-b901-49a12c84d95b.jsonl"
    cwd: "{{project}}"
    prompt_id: 171d3271-0b12-4798-9db9-b46a2bd88074
    permission_mode: default
    effort:
      level: medium
    model: claude-opus-5-6
    context_window:
      context_window_size: 1000000
    hook_event_name: PostToolUse
    tool_name: TaskUpdate
    tool_input:
      taskId: "1"
      status: completed
    tool_response:
      success: true
      taskId: "1"
      updatedFields:
        - status
      statusChange:
        from: pending
        to: completed
    tool_use_id: toolu_11
    duration_ms: 7

- id: PostToolUse:AskUserQuestion
  kind: payload
  stdin:
    session_id: 5107da47-de44-415e-b901-49a12c84d95b
    transcript_path: "{{home}}/.claude/projects/-home-dev-project/5107da47-de44-415e-b901-49a12c84d95b.jsonl"
    cwd: "{{project}}"
    prompt_id: 171d3271-0b12-4798-9db9-b46a2bd88074
    permission_mode: default
    effort:
      level: medium
    model: claude-opus-5-6
    context_window:
      context_window_size: 1000000
    hook_event_name: PostToolUse
    tool_name: AskUserQuestion
    tool_input:
      questions:
        - question: Which tests?
          header: Tests
          options:
            - label: Unit
              description: Unit
            - label: All
              description: All
          multiSelect: false
    tool_response:
      questions:
        - question: Which tests?
          header: Tests
          options:
            - label: Unit
              description: Unit
            - label: All
              description: All
          multiSelect: false
      answers: {}
    tool_use_id: toolu_12
    duration_ms: 2

- id: Elicitation
  kind: payload
  stdin:
    session_id: 5107da47-de44-415e-b901-49a12c84d95b
    transcript_path: "{{home}}/.claude/projects/-home-dev-project/5107da47-de44-415e-b901-49a12c84d95b.jsonl"
    cwd: "{{project}}"
    prompt_id: 171d3271-0b12-4798-9db9-b46a2bd88074
    hook_event_name: Elicitation
    mcp_server_name: tracker
    message: Name the ticket
    mode: form
    requested_schema:
      type: object
      properties: {}

- id: ElicitationResult
  kind: payload
  stdin:
    session_id: 5107da47-de44-415e-b901-49a12c84d95b
    transcript_path: "{{home}}/.claude/projects/-home-dev-project/5107da47-de44-415e-b901-49a12c84d95b.jsonl"
    cwd: "{{project}}"
    prompt_id: 171d3271-0b12-4798-9db9-b46a2bd88074
    hook_event_name: ElicitationResult
    mcp_server_name: tracker
    mode: form
    action: accept
    content: {}

- id: Notification
  kind: payload
  stdin:
    session_id: 5107da47-de44-415e-b901-49a12c84d95b
    transcript_path: "{{home}}/.claude/projects/-home-dev-project/5107da47-de44-415e-b901-49a12c84d95b.jsonl"
    cwd: "{{project}}"
    prompt_id: 171d3271-0b12-4798-9db9-b46a2bd88074
    hook_event_name: Notification
    message: 'Elicitation response for server "tracker": accept'
    notification_type: elicitation_response

- id: PostToolUse:mcp__tracker__ask
  kind: payload
  stdin:
    session_id: 5107da47-de44-415e-b901-49a12c84d95b
    transcript_path: "{{home}}/.claude/projects/-home-dev-project/5107da47-de44-415e-b901-49a12c84d95b.jsonl"
    cwd: "{{project}}"
    prompt_id: 171d3271-0b12-4798-9db9-b46a2bd88074
    permission_mode: default
    effort:
      level: medium
    model: claude-opus-5-6
    context_window:
      context_window_size: 1000000
    hook_event_name: PostToolUse
    tool_name: mcp__tracker__ask
    tool_input: {}
    tool_response:
      - type: text
        text: Done.
    tool_use_id: toolu_13
    duration_ms: 321
    mcp_server:
      name: tracker
      source: dynamic

- id: WorktreeCreate
  kind: payload
  stdin:
    session_id: 5107da47-de44-415e-b901-49a12c84d95b
    transcript_path: "{{home}}/.claude/projects/-home-dev-project/5107da47-de44-415e-b901-49a12c84d95b.jsonl"
    cwd: "{{project}}"
    prompt_id: 171d3271-0b12-4798-9db9-b46a2bd88074
    hook_event_name: WorktreeCreate
    name: feature-work

- id: PostToolUse:EnterWorktree
  kind: payload
  stdin:
    session_id: 5107da47-de44-415e-b901-49a12c84d95b
    transcript_path: "{{home}}/.claude/projects/-home-dev-project/5107da47-de44-415e-b901-49a12c84d95b.jsonl"
    cwd: /tmp/worktree
    prompt_id: 171d3271-0b12-4798-9db9-b46a2bd88074
    permission_mode: default
    effort:
      level: medium
    model: claude-opus-5-6
    context_window:
      context_window_size: 1000000
    hook_event_name: PostToolUse
    tool_name: EnterWorktree
    tool_input:
      name: feature-work
    tool_response:
      worktreePath: /tmp/worktree
      message: Created worktree at “/tmp/worktree”. The session is now working in the worktree. Use ExitWorktree to leave mid-session, or exit the session to be prompted.
    tool_use_id: toolu_14
    duration_ms: 17

- id: WorktreeRemove
  kind: payload
  stdin:
    session_id: 5107da47-de44-415e-b901-49a12c84d95b
    transcript_path: "{{home}}/.claude/projects/-home-dev-project/5107da47-de44-415e-b901-49a12c84d95b.jsonl"
    cwd: /tmp/worktree
    prompt_id: 171d3271-0b12-4798-9db9-b46a2bd88074
    hook_event_name: WorktreeRemove
    worktree_path: /tmp/worktree

- id: PostToolUse:ExitWorktree
  kind: payload
  stdin:
    session_id: 5107da47-de44-415e-b901-49a12c84d95b
    transcript_path: "{{home}}/.claude/projects/-home-dev-project/5107da47-de44-415e-b901-49a12c84d95b.jsonl"
    cwd: "{{project}}"
    prompt_id: 171d3271-0b12-4798-9db9-b46a2bd88074
    permission_mode: default
    effort:
      level: medium
    model: claude-opus-5-6
    context_window:
      context_window_size: 1000000
    hook_event_name: PostToolUse
    tool_name: ExitWorktree
    tool_input:
      action: remove
      discard_changes: true
    tool_response:
      action: remove
      originalCwd: "{{project}}"
      worktreePath: /tmp/worktree
      removed: true
      discardedFiles: 0
      discardedCommits: 0
      restoredCwd: "{{project}}"
      originalCwdMissing: false
      message: Exited and removed worktree at “/tmp/worktree”. Session is now back in “{{project}}”.
    tool_use_id: toolu_15
    duration_ms: 25

- id: MessageDisplay
  kind: payload
  stdin:
    session_id: 5107da47-de44-415e-b901-49a12c84d95b
    transcript_path: "{{home}}/.claude/projects/-home-dev-project/5107da47-de44-415e-b901-49a12c84d95b.jsonl"
    cwd: "{{project}}"
    prompt_id: 171d3271-0b12-4798-9db9-b46a2bd88074
    hook_event_name: MessageDisplay
    turn_id: 65086c25-15f6-4eb7-bc3d-5249a1889553
    message_id: b7afc498-465b-4f54-b2dc-76781554795f
    index: 0
    final: true
    delta: '{"ok":true}'

- id: UserPromptExpansion
  kind: payload
  stdin:
    session_id: 5107da47-de44-415e-b901-49a12c84d95b
    transcript_path: "{{home}}/.claude/projects/-home-dev-project/5107da47-de44-415e-b901-49a12c84d95b.jsonl"
    cwd: "{{project}}"
    prompt_id: a565b30c-9aa2-4d06-8641-4c055de6c501
    permission_mode: default
    hook_event_name: UserPromptExpansion
    expansion_type: slash_command
    command_name: review
    command_args: ""
    command_source: projectSettings
    prompt: /review

- id: DirectoryAdded
  kind: payload
  stdin:
    session_id: 5107da47-de44-415e-b901-49a12c84d95b
    transcript_path: "{{home}}/.claude/projects/-home-dev-project/5107da47-de44-415e-b901-49a12c84d95b.jsonl"
    cwd: "{{project}}"
    prompt_id: a565b30c-9aa2-4d06-8641-4c055de6c501
    hook_event_name: DirectoryAdded
    directory: "{{project}}/src"
    source: register_repo_root

- id: PreModelSwitch
  kind: payload
  stdin:
    session_id: 5107da47-de44-415e-b901-49a12c84d95b
    transcript_path: "{{home}}/.claude/projects/-home-dev-project/5107da47-de44-415e-b901-49a12c84d95b.jsonl"
    cwd: "{{project}}"
    prompt_id: a565b30c-9aa2-4d06-8641-4c055de6c501
    hook_event_name: PreModelSwitch
    from_model: claude-opus-5-6
    to_model: claude-sonnet-5-6
    requested_model: sonnet
    source: sdk
    context_tokens: 2
    prompt_cache_warm: true
    cache_ttl: 5m
    estimated_cache_write_usd: 0
    pricing: catalog

- id: PostModelSwitch
  kind: payload
  stdin:
    session_id: 5107da47-de44-415e-b901-49a12c84d95b
    transcript_path: "{{home}}/.claude/projects/-home-dev-project/5107da47-de44-415e-b901-49a12c84d95b.jsonl"
    cwd: "{{project}}"
    prompt_id: a565b30c-9aa2-4d06-8641-4c055de6c501
    hook_event_name: PostModelSwitch
    from_model: claude-opus-5-6
    to_model: claude-sonnet-5-6
    requested_model: sonnet
    source: sdk
    context_tokens: 2
    prompt_cache_warm: true
    cache_ttl: 5m
    estimated_cache_write_usd: 0
    pricing: catalog

- id: Interrupt
  kind: payload
  stdin:
    session_id: 5107da47-de44-415e-b901-49a12c84d95b
    transcript_path: "{{home}}/.claude/projects/-home-dev-project/5107da47-de44-415e-b901-49a12c84d95b.jsonl"
    cwd: "{{project}}"
    prompt_id: bb4a89c6-7e4a-4224-9eb3-c31defadae81
    permission_mode: default
    effort:
      level: medium
    model: claude-sonnet-5-6
    context_window:
      context_window_size: 1000000
    hook_event_name: Interrupt
    source: user
    reason: stop
    via: client

- id: PreCompact
  kind: payload
  stdin:
    session_id: 5107da47-de44-415e-b901-49a12c84d95b
    transcript_path: "{{home}}/.claude/projects/-home-dev-project/5107da47-de44-415e-b901-49a12c84d95b.jsonl"
    cwd: "{{project}}"
    prompt_id: f1518f5d-d1cb-4492-901b-189b9c075de7
    hook_event_name: PreCompact
    trigger: manual
    custom_instructions: null

- id: PostCompact
  kind: payload
  stdin:
    session_id: 5107da47-de44-415e-b901-49a12c84d95b
    transcript_path: "{{home}}/.claude/projects/-home-dev-project/5107da47-de44-415e-b901-49a12c84d95b.jsonl"
    cwd: "{{project}}"
    prompt_id: f1518f5d-d1cb-4492-901b-189b9c075de7
    hook_event_name: PostCompact
    trigger: manual
    compact_summary: '{"ok":true}'

- id: PermissionDenied:Bash
  kind: payload
  stdin:
    session_id: 7f5555c6-4e2e-4ad3-9595-16113b07d500
    transcript_path: "{{home}}/.claude/projects/-home-dev-project/7f5555c6-4e2e-4ad3-9595-16113b07d500.jsonl"
    cwd: "{{project}}"
    prompt_id: 55b4e6af-e96b-4a72-8683-e38b2b2ccf41
    permission_mode: auto
    effort:
      level: medium
    model: claude-opus-5-6
    context_window:
      context_window_size: 1000000
    hook_event_name: PermissionDenied
    tool_name: Bash
    tool_input:
      command: sh -c true
      description: Do nothing
    tool_use_id: toolu_21
    reason: Classifier unavailable

- id: StopFailure
  kind: payload
  stdin:
    session_id: d1a1b61c-1cbd-47ff-b034-160fb27eadee
    transcript_path: "{{home}}/.claude/projects/-home-dev-project/d1a1b61c-1cbd-47ff-b034-160fb27eadee.jsonl"
    cwd: "{{project}}"
    prompt_id: e467e2ff-f5b7-475c-8e1e-4924e3917611
    effort:
      level: high
    model: claude-opus-5
    context_window:
      context_window_size: 1000000
    hook_event_name: StopFailure
    error: unknown
    last_assistant_message: "API Error: 405 status code (no body)"
