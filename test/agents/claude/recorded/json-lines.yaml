# Verdicts given by Claude Code. Add calls under `calls:`, then run `npm run conformance -- --record FILE`.

- about: Prints a valid answer and a line of a log, with onFailure
  settings:
    hooks:
      PreToolUse:
        - hooks:
            - type: command
              command: printf '{"continue":true}\n{"a":1}'
              onFailure: block
  blocked:
    - make
- about: Prints two lines of a log, with onFailure
  settings:
    hooks:
      PreToolUse:
        - hooks:
            - type: command
              command: printf '{"a":1}\n\n{"a":2}'
              onFailure: block
  passed:
    - make
- about: Prints an invalid answer and a line of a log, with onFailure
  settings:
    hooks:
      PreToolUse:
        - hooks:
            - type: command
              command: printf '{"decision":"x"}\n{"a":2}'
              onFailure: block
  passed:
    - make
- about: Prints an invalid answer and a valid one, with onFailure
  settings:
    hooks:
      PreToolUse:
        - hooks:
            - type: command
              command: printf '{"decision":"x"}\n{"continue":true}'
              onFailure: block
  blocked:
    - make
- about: Prints another event's answer and an empty object, with onFailure
  settings:
    hooks:
      PreToolUse:
        - hooks:
            - type: command
              command: printf '{"hookSpecificOutput":{"hookEventName":"Stop"}}\n{}'
              onFailure: block
  blocked:
    - make
- about: Prints an answer with no event name and an empty object, with onFailure
  settings:
    hooks:
      PreToolUse:
        - hooks:
            - type: command
              command: printf '{"hookSpecificOutput":{"permissionDecision":"deny"}}\n{}'
              onFailure: block
  passed:
    - make
- about: Prints a list between two lines of a log, with onFailure
  settings:
    hooks:
      PreToolUse:
        - hooks:
            - type: command
              command: printf '{"a":1}\n[1]\n{"a":2}'
              onFailure: block
  passed:
    - make
