// The keys of a valid answer that Claude Code passes over, and where each belongs.
import { isRecord } from '../../../core/json.ts';
import { gatesCalls, traitsOf } from './events.ts';
import { COMMON_KEYS, decisionIn, SPECIFIC_KEYS, specificKeysOf } from './output.ts';

type Output = Record<string, unknown>;

export interface UnreadKey {
  key: string;
  /** It stands in `hookSpecificOutput`. */
  isInside: boolean;
  /** The key that does what was meant, if the event has one. */
  meant?: string;
  /** The hook meant someone to get its value, and nobody does. */
  matters: boolean;
}

const FOR_MODEL = /context|feedback|instruction|guidance|reminder|hint|suggestion|advice|prompt|agentmessage/;
const FOR_USER =
  /message|^msg$|warning|notice|notification|alert|^(errors?|notes?|info|text|output|content|reason|summary|tips?|issues)$/;
/** Only an event that has these gives them a meaning. */
const EVERYDAY_WORDS = ['action', 'content', 'decision', 'retry'];
/** Losing these changes nothing that anyone would notice. */
const INERT = ['suppressOutput', 'stopReason', 'hookEventName'];
const ALL_WELL = /^(ok|success(ful)?|pass(ed)?|done|completed?|skip(ped)?|logged|approved?|allow(ed)?)$/i;

const plain = (key: string): string => key.replace(/[_-]/g, '').toLowerCase();

export function unreadKeys(event: string, output: Output): UnreadKey[] {
  // A hook that passes its input on says nothing of its own.
  if ('hook_event_name' in output && 'session_id' in output) return [];
  const specific = isRecord(output.hookSpecificOutput) ? output.hookSpecificOutput : {};
  const own = specificKeysOf(event);
  const { decision, reason } = decisionIn(event, output);
  const isRead = (key: string, isInside: boolean): boolean => {
    if (/^(reason|permissionDecisionReason)$/.test(key) && !decision && !output.decision) return false;
    return (isInside ? own : COMMON_KEYS).includes(key);
  };
  const entries = [
    ...Object.entries(output).map(([key, value]) => ({ key, value, isInside: false })),
    ...Object.entries(specific).map(([key, value]) => ({ key, value, isInside: true })),
  ].filter(({ value }) => isFilled(value));
  const read = entries.filter(({ key, isInside }) => isRead(key, isInside));
  const halts = output.continue === false;
  const isHeard =
    Boolean((decision && reason) || output.systemMessage || (halts && output.stopReason)) ||
    read.some(({ isInside, key }) => isInside && key !== 'permissionDecision');
  const explains = halts ? 'stopReason' : decision === 'deny' && reasonKey(specific);
  const onlyDecides = decision !== undefined && !explains;

  return entries.flatMap(({ key, value, isInside }): UnreadKey | [] => {
    // Hooks that serve several agents say the same thing in each one's way.
    const isRepeated = read.some((other) => JSON.stringify(other.value) === JSON.stringify(value));
    if (isRead(key, isInside) || isRepeated || isIdle(event, key, value)) return [];
    const known = knownAs(key, own);
    if (known) return { key, isInside, meant: [...own, ...COMMON_KEYS].find((each) => each === known), matters: true };
    if (isHeard || !carriesMessage(event, key, value)) return [];
    const meant = explains || messageKey(event, key);
    return { key, isInside, meant, matters: !onlyDecides && !isStatusReport(key, output) };
  });
}

/** The real key that this one is, in whatever spelling. */
function knownAs(key: string, own: string[]): string | undefined {
  const names = [...own, ...[...COMMON_KEYS, ...SPECIFIC_KEYS].filter((each) => !EVERYDAY_WORDS.includes(each))];
  const name = plain(key).replace(/^(modified|new)(tool)?input$|^updatedtoolinput$/, 'updatedinput');
  return names.find((each) => plain(each) === name && !/^(reason|permissionDecisionReason)$/.test(each));
}

function isIdle(event: string, key: string, value: unknown): boolean {
  if (INERT.some((each) => plain(each) === plain(key)) || (key === 'continue' && value === true)) return true;
  // On the events that take one, a misplaced decision is an ignored decision.
  return /^(permission)?decision$/.test(plain(key)) && (gatesCalls(event) || ALL_WELL.test(String(value)));
}

function isFilled(value: unknown): boolean {
  if (typeof value === 'object') return value !== null && Object.keys(value).length > 0;
  return typeof value !== 'string' || value.trim() !== '';
}

function carriesMessage(event: string, key: string, value: unknown): boolean {
  const words = Math.max(0, ...stringsIn(value).map((text) => wordCount(text)));
  if (FOR_MODEL.test(plain(key))) return typeof value === 'object' || words > 1;
  if (FOR_USER.test(plain(key)) || key === 'permissionDecisionReason') return words > 1;
  // As plain text it would have reached the model.
  return traitsOf(event).takesText === true && words > 3;
}

function stringsIn(value: unknown, depth = 3): string[] {
  if (typeof value === 'string') return [value];
  if (typeof value !== 'object' || value === null || depth === 0) return [];
  return Object.values(value)
    .slice(0, 100)
    .flatMap((part) => stringsIn(part, depth - 1));
}

/** Chinese and Japanese have no spaces, and about two characters to a word. */
function wordCount(text: string): number {
  return text.slice(0, 500).match(/[\u3040-\u9fff]{1,2}|\S+/g)?.length ?? 0;
}

/** Such as `{"status": "ok", "message": "Formatted 3 files"}`. */
function isStatusReport(key: string, { status, result, success, ok, decision, permissionDecision }: Output): boolean {
  const isWell = success === true || ok === true || [status, result].some((each) => ALL_WELL.test(String(each)));
  if (/reason$/i.test(key) && [decision, permissionDecision].some((each) => ALL_WELL.test(String(each)))) return true;
  return isWell && /^(message|msg|reason|info|summary|output)$/.test(key);
}

function reasonKey({ permissionDecision }: Output): string {
  return permissionDecision ? 'permissionDecisionReason' : 'reason';
}

function messageKey(event: string, key: string): string {
  const { takesText } = traitsOf(event);
  // Context on Stop keeps the turn going, which a remark should not.
  const takesContext = specificKeysOf(event).includes('additionalContext') && !event.endsWith('Stop');
  const isForModel = FOR_MODEL.test(plain(key)) || (takesText && !/message|warning|error/.test(plain(key)));
  return takesContext && isForModel ? 'additionalContext' : 'systemMessage';
}
