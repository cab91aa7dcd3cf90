import { readProgram } from '../../evidence/program.ts';
import type { RuleId } from '../../rules/ids.ts';
import { refuseWithoutTool } from './absent-tool.ts';
import { properAnswer } from './answer.ts';
import { properEvent, runBeforeTheCall } from './events.ts';
import { exitWithTwo } from './exit-code.ts';
import { properMatcher, timeoutInSeconds, waitForGuard } from './fields.ts';
import { readBytes, readStdinItself } from './input.ts';
import { pointAtScript } from './lost-script.ts';
import { soundPaths } from './paths.ts';
import { properRule } from './rules.ts';
import { properShape } from './shape.ts';
import { makeExecutable, runWithBash, shebangFirst, unixLineEndings } from './start.ts';
import { chatterToStderr, reasonToStderr } from './stderr.ts';
import { keepRefusal } from './swallowed.ts';
import { properJson } from './syntax.ts';
import type { Candidate, Fault, Fix } from './types.ts';

/** Each costs an audit, if those before it fail. */
const MOST_CANDIDATES = 5;

const OF_SETTINGS: Partial<Record<RuleId, Fix<Fault>[]>> = {
  'settings-unreadable': [properJson, properShape],
  'unknown-event': [properEvent],
  'dead-rule': [properRule],
};

const OF_HOOKS: Partial<Record<RuleId, Fix[]>> = {
  'dead-matcher': [properMatcher],
  'cannot-block': [waitForGuard, runBeforeTheCall],
  'cannot-start': [makeExecutable, unixLineEndings, shebangFirst, pointAtScript, runWithBash, readStdinItself],
  'wrong-exit-code': [exitWithTwo, keepRefusal],
  'swallowed-block': [keepRefusal],
  'ignored-decision': [properAnswer, chatterToStderr, exitWithTwo],
  'silent-block': [reasonToStderr],
  'reads-wrong-input': [readStdinItself],
  'blocks-everything': [soundPaths, readStdinItself],
  'open-without-tool': [refuseWithoutTool],
  'open-in-subdirectory': [soundPaths],
  'open-on-spaced-path': [soundPaths],
  'open-on-encoding': [readBytes],
  'timeout-units': [timeoutInSeconds],
};

/** Other notes can be true of a sound hook. */
const MENDED_AS_NOTES: RuleId[] = ['timeout-units', 'open-in-subdirectory', 'open-on-spaced-path'];

/** The repairs to try for a finding, likeliest first. Runs nothing. */
export function candidatesFor(fault: Fault): Candidate[] {
  const { rule, severity, waiver } = fault.finding;
  if (waiver || (severity === 'note' && !MENDED_AS_NOTES.includes(rule))) return [];
  const candidates = [...(OF_SETTINGS[rule] ?? []).flatMap((fix) => fix(fault)), ...ofHook(fault)];
  const written = candidates.map(({ edits }) => JSON.stringify(edits));
  return candidates
    .filter(({ edits }, index) => edits.length > 0 && written.indexOf(JSON.stringify(edits)) === index)
    .slice(0, MOST_CANDIDATES);
}

function ofHook(fault: Fault): Candidate[] {
  const { finding, files, configuration } = fault;
  const hook = configuration.hooks.find(({ id }) => id === finding.hook);
  const fixes = OF_HOOKS[finding.rule];
  if (!fixes || !hook || hook.source === 'baseline') return [];
  const run = finding.evidence.flatMap(({ runs }) => runs).find((each) => each.hook === hook.id);
  const given = { ...fault, hook, program: readProgram(hook, files), run };
  return fixes.flatMap((fix) => fix(given));
}
