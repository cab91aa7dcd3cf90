import { readProgram } from '../../hook-source/read.ts';
import { pointAtScript } from '../../rules/cannot-start/fix-path.ts';
import { makeExecutable, runWithBash, shebangFirst, unixLineEndings } from '../../rules/cannot-start/fixes.ts';
import { properMatcher, timeoutInSeconds, waitForGuard } from '../../rules/dead-matcher/fixes.ts';
import { properRule } from '../../rules/dead-rule/fixes.ts';
import type { Candidate, Fault, Fix } from '../../rules/fix.ts';
import type { RuleId } from '../../rules/ids.ts';
import { properAnswer } from '../../rules/ignored-decision/fixes.ts';
import { refuseWithoutTool } from '../../rules/open-without-tool/fixes.ts';
import { properShape } from '../../rules/settings-unreadable/fix-shape.ts';
import { properJson } from '../../rules/settings-unreadable/fix-syntax.ts';
import { exitWithTwo } from '../../rules/shared/fixes/exit-code.ts';
import { readBytes, readStdinItself } from '../../rules/shared/fixes/input.ts';
import { soundPaths } from '../../rules/shared/fixes/paths.ts';
import { keepRefusal } from '../../rules/shared/fixes/swallowed.ts';
import { chatterToStderr, reasonToStderr } from '../../rules/silent-block/fixes.ts';
import { properEvent, runBeforeTheCall } from '../../rules/unknown-event/fixes.ts';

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
