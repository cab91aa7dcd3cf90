import { isRecord } from '../../../core/json.ts';
import type { Run } from '../../../io/sandbox/types.ts';
import type { Answer } from '../types.ts';
import { canBlock, gatesCalls } from './events.ts';
import { decisionIn, outputFault, parseObject, takesDecision } from './output.ts';

type Ignored = NonNullable<Answer['ignored']>;
type Meant = Ignored['meant'];

/** Only so much of a hook's output is searched for a decision. */
const SEARCHED = 16_384;

const KEY = String.raw`["']?\b(?:permission_?decision|permission|decision|behaviou?r|action|verdict)\\?["']?\s*:\s*\\?["']?`;
const FLAG = (keys: string, value: string): string => String.raw`["']?\b(?:${keys})\\?["']?\s*:\s*${value}\b`;
const SIGNS: [Meant, RegExp][] = [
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
  const inStdout = meantIn(event, output ? decidingPart(output) : stdout.slice(0, SEARCHED));
  const meant = inStdout ?? meantIn(event, run.stderr.slice(0, SEARCHED));
  if (!meant || meant === taken || (taken && meant === 'allow')) return undefined;

  const proper = properOutput(event, meant);
  if (!inStdout) {
    return {
      meant,
      why: 'it is printed on stderr, and only stdout is read as JSON',
      fix: `On stdout, print ${proper}`,
    };
  }
  if (output) return objectFault(event, output, meant);
  const embedded = [stdout.slice(stdout.indexOf('{'), stdout.lastIndexOf('}') + 1), ...stdout.split('\n', 200)];
  if (embedded.some(parseObject)) {
    const fix = `Send all other output to stderr, so that stdout holds only ${proper}`;
    return { meant, why: 'stdout holds more than the one JSON object, so all of it is taken as plain text', fix };
  }
  const fix = `Build the output with a JSON library or \`jq -n --arg\`, so that quotes and line breaks are escaped: ${proper}`;
  return { meant, why: 'stdout is not valid JSON', fix };
}

/** The object's text without its prose and tool input, in which a decision may merely be quoted. */
function decidingPart(output: Record<string, unknown>): string {
  const kept = (key: string, value: unknown): unknown =>
    /^(tool_|updated)/.test(key) || (typeof value === 'string' && /[\s{]/.test(value)) ? undefined : value;
  const shallow = (value: unknown, depth: number): unknown =>
    isRecord(value) && depth > 0
      ? Object.fromEntries(Object.entries(value).map(([key, part]) => [key, shallow(kept(key, part), depth - 1)]))
      : typeof value === 'object'
        ? null
        : value;
  return JSON.stringify(shallow(output, 3));
}

function meantIn(event: string, text: string): Meant | undefined {
  if (!text.includes('{')) return undefined;
  if (event === 'PreToolUse' && HALTS.test(text)) return 'deny';
  const meant = SIGNS.find(([, sign]) => sign.test(text))?.[0];
  return meant === 'deny' || event === 'PreToolUse' || (meant === 'allow' && gatesCalls(event)) ? meant : undefined;
}

function objectFault(event: string, output: Record<string, unknown>, meant: Meant): Ignored | undefined {
  const fix = `Print ${properOutput(event, meant)}`;
  const fault = outputFault(event, output);
  if (fault) return { meant, why: `${fault}, so the whole object is thrown away`, fix };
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

function properOutput(event: string, meant: Meant): string {
  if (!gatesCalls(event))
    return takesDecision(event) ? '{"decision":"block","reason":"…"}' : 'the reason on stderr, and exit 2';
  const fields =
    event === 'PreToolUse'
      ? { permissionDecision: meant, permissionDecisionReason: '…' }
      : { decision: { behavior: meant, message: '…' } };
  return JSON.stringify({ hookSpecificOutput: { hookEventName: event, ...fields } });
}
