// Output that a hook's event does not accept, whether or not it holds a decision.
import type { Hook } from '../../../core/hook.ts';
import { isRecord } from '../../../core/json.ts';
import type { Run } from '../../../io/sandbox/types.ts';
import { isAwaited } from './answer.ts';
import { canBlock, isToolEvent, traitsOf } from './events.ts';
import { COMMON_KEYS, isBrokenJson, outputError, parseObject, specificKeysOf } from './output.ts';
import { type UnreadKey, unreadKeys } from './unread-keys.ts';

export interface LostOutput {
  kind: 'invalid' | 'unread' | 'surrounded' | 'broken' | 'on-stderr';
  /** Completes "The hook…". */
  what: string;
  fix: string;
  /** A message never arrives, or the user gets an error notice. */
  matters: boolean;
  /** The key that is at fault, or that is lost. */
  key?: string;
}

/** How many characters of a hook's output are searched for an answer. */
const MAX_SEARCHED = 65_536;
const MESSAGE_KEY =
  /[{,]\s*["']?(additionalContext|systemMessage|updatedInput|updatedToolOutput)["']?\s*:\s*["'{`](?!["'}])/;
const USE_A_LIBRARY =
  'Build the output with a JSON library or `jq -n --arg`, so that quotes and line breaks are escaped.';

export function lostOutput(hook: Hook, run: Run): LostOutput | undefined {
  const { event } = hook;
  // With exit 2 the message is on stderr. A WorktreeCreate hook prints a path.
  if (run.ending !== 'exit' || run.exitCode === 2 || event === 'WorktreeCreate') return undefined;
  const stdout = run.stdout.trim();
  const output = parseObject(stdout);
  // Claude Code is more lenient with a hook in the background, but reads the same keys.
  if (!isAwaited(hook, run)) return output && !outputError(event, output) ? inValid(event, output) : undefined;
  if (output) return inInvalid(event, output) ?? inValid(event, output);
  return inText(event, stdout) ?? onStderr(run);
}

/** Adds `hookSpecificOutput` where the key needs it. */
function answerWith(event: string, key: string): string {
  const entry = { [key]: '…' };
  return JSON.stringify(COMMON_KEYS.includes(key) ? entry : { hookSpecificOutput: { hookEventName: event, ...entry } });
}

function inInvalid(event: string, output: Record<string, unknown>): LostOutput | undefined {
  const { hidesErrors, passesStdout } = traitsOf(event);
  const error = outputError(event, output) ?? blockError(event, output);
  if (!error) return undefined;
  const named = String(Object(output.hookSpecificOutput).hookEventName);
  // Nothing compares the name where the answer is not acted on.
  if ((passesStdout || event === 'SessionEnd') && specificKeysOf(named).length > 0 && !outputError(named, output)) {
    return passesStdout ? undefined : inValid(event, output);
  }
  const key = /"(\w+)"/.exec(error)?.[1] ?? '';
  return {
    kind: 'invalid',
    what: `prints an answer that Claude Code ${hidesErrors ? 'drops' : 'drops with an error notice'}: ${error}`,
    fix: correctionOf(event, key, output),
    matters: !hidesErrors || MESSAGE_KEY.test(JSON.stringify(output)),
    key,
  };
}

/** After a tool call, a block is feedback. */
function blockError(event: string, { decision }: Record<string, unknown>): string | undefined {
  return decision === 'block' && !canBlock(event) && !isToolEvent(event) ? `${event} takes no "decision"` : undefined;
}

function correctionOf(event: string, key: string, { hookSpecificOutput }: Record<string, unknown>): string {
  const { takesText } = traitsOf(event);
  const [usual] = specificKeysOf(event);
  if (key === 'hookEventName') return `Put \`"hookEventName": "${event}"\` in \`hookSpecificOutput\`.`;
  if (key === 'hookSpecificOutput' && !usual) {
    return takesText
      ? 'Print plain text.'
      : 'Leave it out. To give the model context, use an event such as SessionStart.';
  }
  if (key === 'hookSpecificOutput' && !isRecord(hookSpecificOutput)) return `Print ${answerWith(event, usual ?? '')}`;
  if (/decision$/i.test(key))
    return `Leave \`${key}\` out where the hook has no objection. To tell the user, print ${answerWith(event, 'systemMessage')}`;
  return `Give \`${key}\` a valid value, or leave it out.`;
}

function inValid(event: string, output: Record<string, unknown>): LostOutput | undefined {
  const unread = traitsOf(event).passesStdout ? [] : unreadKeys(event, output);
  const first = unread.find(({ matters }) => matters) ?? unread[0];
  if (!first) return undefined;
  const { key, meant, matters } = first;
  return {
    kind: 'unread',
    what: `prints \`${key.replace(/[^\w-]/g, '?').slice(0, 60)}\`${whyUnread(event, first)}, so its value reaches nobody`,
    fix: meant ? adviceFor(event, meant) : 'Leave it out, or move the hook to an event that takes it.',
    matters,
    key,
  };
}

function whyUnread(event: string, { key, isInside, meant }: UnreadKey): string {
  if (/^(reason|permissionDecisionReason)$/.test(key) && meant !== 'permissionDecisionReason')
    return ' with no decision';
  if (key !== meant) return `, which Claude Code does not read on ${event}`;
  return isInside
    ? ' inside `hookSpecificOutput`, and Claude Code reads it only at the top level'
    : ' at the top level, and Claude Code reads it only inside `hookSpecificOutput`';
}

function adviceFor(event: string, key: string): string {
  if (key === 'hookSpecificOutput') return 'Write `hookSpecificOutput`.';
  return /reason$/i.test(key) ? `Put the text in \`${key}\`, beside the decision.` : `Print ${answerWith(event, key)}`;
}

function inText(event: string, stdout: string): LostOutput | undefined {
  const { takesText, hidesErrors } = traitsOf(event);
  const searched = stdout.slice(0, MAX_SEARCHED);
  // Text that only quotes an answer, as a page of documentation may, has none at its start or its end.
  const key = /^[{[]|[}\]]$/.test(stdout) ? MESSAGE_KEY.exec(searched)?.[1] : undefined;
  const isError = isBrokenJson(stdout);
  if (!key && !isError) return undefined;

  const parts = [searched.slice(searched.indexOf('{'), searched.lastIndexOf('}') + 1), ...searched.split('\n', 200)];
  const isSurrounded = parts.some(parseObject);
  const asText = takesText ? 'hands the model all of it as raw text' : 'takes it for plain text, which nobody gets';
  const fate = isError ? `drops it${hidesErrors ? '' : ' with an error notice'}` : asText;
  return {
    kind: isSurrounded ? 'surrounded' : 'broken',
    what: `prints ${isSurrounded ? 'other output beside its JSON answer' : 'invalid JSON'}, so Claude Code ${fate}`,
    fix: isSurrounded ? 'Print one JSON object, and send all other output to stderr.' : USE_A_LIBRARY,
    matters: isError ? !hidesErrors || key !== undefined : !(takesText && key === 'additionalContext'),
    key,
  };
}

function onStderr({ stderr, exitCode }: Run): LostOutput | undefined {
  const key =
    exitCode === 0 && parseObject(stderr.trim()) ? MESSAGE_KEY.exec(stderr.slice(0, MAX_SEARCHED))?.[1] : undefined;
  if (!key) return undefined;
  const what = `prints \`${key}\` on stderr, and Claude Code reads JSON only from stdout`;
  return { kind: 'on-stderr', what, fix: 'Print the answer on stdout.', matters: true, key };
}
