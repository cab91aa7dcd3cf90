import { isRecord } from '../../../core/json.ts';
import type { Run } from '../../../io/sandbox/types.ts';
import type { Answer } from '../types.ts';
import { canBlock, gatesCalls } from './events.ts';
import { decisionIn, outputError, parseObject, takesDecision } from './output.ts';

type Ignored = NonNullable<Answer['ignored']>;
type Meant = Ignored['meant'];

/** How many characters of a hook's output are searched for a decision. */
const MAX_SEARCHED = 16_384;

const KEY = String.raw`["']?\b(?:permission_?decision|permission|decision|behaviou?r|action|verdict)\\?["']?\s*:\s*\\?["']?`;
const FLAG = (keys: string, value: string): string => String.raw`["']?\b(?:${keys})\\?["']?\s*:\s*${value}\b`;
/** The ways in which people write a decision, valid or not. */
const DECISION_PATTERNS: [Meant, RegExp][] = [
  [
    'deny',
    new RegExp(
      [
        String.raw`${KEY}(?:deny|denied|block|blocked|reject|rejected)\b`,
        String.raw`["'](?:status|result)["']\s*:\s*["'](?:deny|denied|block|blocked)["']`,
        FLAG('block|blocked|deny|denied', 'true'),
        FLAG('allow|allowed|approve|approved|proceed', 'false'),
      ].join('|'),
      'i',
    ),
  ],
  ['ask', new RegExp(String.raw`${KEY}(?:ask|confirm)\b`, 'i')],
  ['allow', new RegExp(String.raw`${KEY}(?:allow|approve)\b`, 'i')],
];
const HALTS = /"continue"\s*:\s*false/;

/** A decision that the run printed, and that is stricter than the one that Claude Code takes from it. */
export function ignoredDecision(event: string, run: Run, taken: Answer['decision']): Ignored | undefined {
  if (!gatesCalls(event) && !canBlock(event) && !takesDecision(event)) return undefined;
  const stdout = run.stdout.trim();
  const output = parseObject(stdout);
  const inStdout = meantIn(event, output ? JSON.stringify(decidingPart(output)) : stdout.slice(0, MAX_SEARCHED));
  const meant = inStdout ?? meantIn(event, run.stderr.slice(0, MAX_SEARCHED));
  if (!meant || meant === taken || (taken && meant === 'allow')) return undefined;

  const valid = validOutput(event, meant);
  if (!inStdout) {
    return {
      meant,
      why: 'it is printed on stderr, and only stdout is read as JSON',
      fix: `On stdout, print ${valid}`,
    };
  }
  if (output) return whyObjectIsIgnored(event, output, meant);
  const embedded = [stdout.slice(stdout.indexOf('{'), stdout.lastIndexOf('}') + 1), ...stdout.split('\n', 200)];
  if (embedded.some(parseObject)) {
    const fix = `Send all other output to stderr, so that stdout holds only ${valid}`;
    return { meant, why: 'stdout holds more than the one JSON object, so all of it is read as plain text', fix };
  }
  const fix = `Build the output with a JSON library or \`jq -n --arg\`, so that quotes and line breaks are escaped: ${valid}`;
  return { meant, why: 'stdout is not valid JSON', fix };
}

/** The top levels of a value, without free text and tool input, which may only quote a decision. */
function decidingPart(value: unknown, depth = 3): unknown {
  if (!isRecord(value) || depth === 0) return typeof value === 'object' ? null : value;
  const mayQuote = (key: string, part: unknown): boolean =>
    /^(tool_|updated)/.test(key) || (typeof part === 'string' && /[\s{]/.test(part));
  const kept = Object.entries(value).filter(([key, part]) => !mayQuote(key, part));
  return Object.fromEntries(kept.map(([key, part]) => [key, decidingPart(part, depth - 1)]));
}

function meantIn(event: string, text: string): Meant | undefined {
  if (!text.includes('{')) return undefined;
  if (event === 'PreToolUse' && HALTS.test(text)) return 'deny';
  const meant = DECISION_PATTERNS.find(([, pattern]) => pattern.test(text))?.[0];
  return meant === 'deny' || event === 'PreToolUse' || (meant === 'allow' && gatesCalls(event)) ? meant : undefined;
}

function whyObjectIsIgnored(event: string, output: Record<string, unknown>, meant: Meant): Ignored | undefined {
  const fix = `Print ${validOutput(event, meant)}`;
  const error = outputError(event, output);
  if (error) return { meant, why: `${error}, so the whole object is ignored`, fix };
  if (output.continue === false && !gatesCalls(event)) return undefined;
  if (output.continue === false && decisionIn(event, output).decision !== 'deny') {
    return { meant, why: '"continue": false ends the turn only after the call has run', fix };
  }
  if ('permissionDecision' in output && event === 'PreToolUse') {
    return {
      meant,
      why: '"permissionDecision" is at the top level, and is read only inside "hookSpecificOutput"',
      fix,
    };
  }
  return { meant, why: `it is not in a field that Claude Code reads on ${event}`, fix };
}

function validOutput(event: string, meant: Meant): string {
  if (!gatesCalls(event))
    return takesDecision(event) ? '{"decision":"block","reason":"…"}' : 'the reason on stderr, and exit 2';
  const fields =
    event === 'PreToolUse'
      ? { permissionDecision: meant, permissionDecisionReason: '…' }
      : { decision: { behavior: meant, message: '…' } };
  return JSON.stringify({ hookSpecificOutput: { hookEventName: event, ...fields } });
}
