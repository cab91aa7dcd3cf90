// Records what real Claude Code gives to hooks on each event, and what it does with their output. See docs/contract.md.
import { readFileSync, writeFileSync } from 'node:fs';
import { Document, isSeq, parseDocument, visit } from 'yaml';
import { EVENTS } from '../../src/agents/claude/hooks/events.ts';
import { uniqueBy } from '../../src/core/collections.ts';
import { HOME, PROJECT_PATH } from '../../src/io/sandbox/types.ts';
import { claudeProgram } from '../conformance/install.ts';
import { fateOfOutputs, outputsFor } from './outputs.ts';
import { takeTour } from './real.ts';
import type { Tour } from './tour.ts';

const PAYLOADS = 'test/cases/payloads.yaml';
const OUTPUTS = 'test/cases/outputs.yaml';
const VARYING = ['CLAUDE_ENV_FILE', 'CLAUDE_EFFORT'];

type Fired = Tour['fired'][number];

const eventOf = ({ stdin }: Fired): string => String(stdin.hook_event_name);
const idOf = (fired: Fired): string => [eventOf(fired), fired.stdin.tool_name].filter(Boolean).join(':');

/** Payloads that are already there stay, since each session has ids of its own. */
function recordPayloads({ fired }: Tour): void {
  const document = parseDocument(readFileSync(PAYLOADS, 'utf8'));
  const ids = document.toJS().map(({ id }: { id: string }) => id);
  // A tool's input is the same before and after the call.
  const fresh = uniqueBy(fired, idOf).filter(
    (each) => !ids.includes(idOf(each)) && !/^(PreToolUse|PermissionRequest)$/.test(eventOf(each)),
  );
  for (const each of fresh) {
    const text = JSON.stringify(each.stdin).replaceAll(PROJECT_PATH, '{{project}}').replaceAll(HOME, '{{home}}');
    const node = document.createNode({ id: idOf(each), kind: 'payload', stdin: JSON.parse(text) });
    document.add(Object.assign(node, { spaceBefore: true }));
  }
  for (const name of VARYING) {
    const events = EVENTS.filter((event) =>
      fired.some((each) => eventOf(each) === event && each.variables.includes(name)),
    );
    document.setIn([ids.indexOf('env'), 'someEvents', name], events);
  }
  writeFileSync(PAYLOADS, document.toString({ lineWidth: 0 }));
}

function recordOutputs(tour: Tour, events: string[]): void {
  const document = new Document(fateOfOutputs(events, tour));
  document.commentBefore = ' What Claude Code does with the output of a hook. Written by scripts/hook-events/main.ts.';
  visit(document, (_, node) => {
    if (isSeq(node)) node.flow = true;
  });
  writeFileSync(OUTPUTS, document.toString({ lineWidth: 0, flowCollectionPadding: false }));
}

const claude = claudeProgram('latest');
const plain = takeTour(claude, Object.fromEntries(EVENTS.map((event) => [event, []])));
recordPayloads(plain);

const tour = takeTour(claude, Object.fromEntries(EVENTS.map((event) => [event, outputsFor(event)])));
const fired = new Set(tour.fired.map(eventOf));
recordOutputs(
  tour,
  EVENTS.filter((event) => fired.has(event) && event !== 'WorktreeCreate'),
);
console.log(
  `Did not fire: ${EVENTS.filter((event) => !plain.fired.some((each) => eventOf(each) === event)).join(', ')}`,
);
