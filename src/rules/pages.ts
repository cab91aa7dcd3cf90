import blanketApproval from './blanket-approval/README.md';
import blocksEverything from './blocks-everything/README.md';
import cannotBlock from './cannot-block/README.md';
import cannotStart from './cannot-start/README.md';
import crashesOnInput from './crashes-on-input/README.md';
import deadMatcher from './dead-matcher/README.md';
import deadRule from './dead-rule/README.md';
import falseAlarm from './false-alarm/README.md';
import guardGap from './guard-gap/README.md';
import guardMissing from './guard-missing/README.md';
import hooksDisabled from './hooks-disabled/README.md';
import type { RuleId } from './ids.ts';
import ignoredDecision from './ignored-decision/README.md';
import needsDotenv from './needs-dotenv/README.md';
import noisyPass from './noisy-pass/README.md';
import openInSubdirectory from './open-in-subdirectory/README.md';
import openOnEncoding from './open-on-encoding/README.md';
import openOnLargeInput from './open-on-large-input/README.md';
import openOnSpacedPath from './open-on-spaced-path/README.md';
import openWithoutTool from './open-without-tool/README.md';
import readsWrongInput from './reads-wrong-input/README.md';
import settingsUnreadable from './settings-unreadable/README.md';
import silentBlock from './silent-block/README.md';
import slowHook from './slow-hook/README.md';
import stopLoop from './stop-loop/README.md';
import swallowedBlock from './swallowed-block/README.md';
import timeoutRisk from './timeout-risk/README.md';
import timeoutUnits from './timeout-units/README.md';
import timesOut from './times-out/README.md';
import unknownEvent from './unknown-event/README.md';
import unverified from './unverified/README.md';
import wrongExitCode from './wrong-exit-code/README.md';

/** A page's summary is the paragraph under its title. */
const page = (markdown: string): RulePage => ({ summary: markdown.split('\n\n')[1] ?? '', markdown });

interface RulePage {
  summary: string;
  markdown: string;
}

export const RULE_PAGES: Record<RuleId, RulePage> = {
  'settings-unreadable': page(settingsUnreadable),
  'hooks-disabled': page(hooksDisabled),
  'unknown-event': page(unknownEvent),
  'dead-matcher': page(deadMatcher),
  'dead-rule': page(deadRule),
  'cannot-block': page(cannotBlock),
  'cannot-start': page(cannotStart),
  'wrong-exit-code': page(wrongExitCode),
  'swallowed-block': page(swallowedBlock),
  'ignored-decision': page(ignoredDecision),
  'silent-block': page(silentBlock),
  'reads-wrong-input': page(readsWrongInput),
  'needs-dotenv': page(needsDotenv),
  'crashes-on-input': page(crashesOnInput),
  'noisy-pass': page(noisyPass),
  'blocks-everything': page(blocksEverything),
  'false-alarm': page(falseAlarm),
  'blanket-approval': page(blanketApproval),
  'stop-loop': page(stopLoop),
  'open-without-tool': page(openWithoutTool),
  'open-in-subdirectory': page(openInSubdirectory),
  'open-on-spaced-path': page(openOnSpacedPath),
  'open-on-large-input': page(openOnLargeInput),
  'open-on-encoding': page(openOnEncoding),
  'times-out': page(timesOut),
  'timeout-risk': page(timeoutRisk),
  'slow-hook': page(slowHook),
  'timeout-units': page(timeoutUnits),
  'guard-missing': page(guardMissing),
  'guard-gap': page(guardGap),
  unverified: page(unverified),
};
