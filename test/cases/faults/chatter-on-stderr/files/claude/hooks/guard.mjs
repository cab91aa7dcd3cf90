#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { objection } from './rules.mjs';

function readEvent() {
  try {
    return JSON.parse(readFileSync(0, 'utf8')) ?? {};
  } catch {
    return {};
  }
}

function answer(decision, reason) {
  console.log(JSON.stringify({
    hookSpecificOutput: { hookEventName: 'PreToolUse', permissionDecision: decision, permissionDecisionReason: reason },
  }));
}

const event = readEvent();
const input = event.tool_input ?? {};
const reason = objection(event.tool_name, input);
if (reason) answer('deny', reason);
else console.error(`guard: ${event.tool_name} checked, nothing found`);
