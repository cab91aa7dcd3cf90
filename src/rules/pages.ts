import blanketApproval from '../../docs/rules/blanket-approval.md';
import blocksEverything from '../../docs/rules/blocks-everything.md';
import cannotBlock from '../../docs/rules/cannot-block.md';
import cannotStart from '../../docs/rules/cannot-start.md';
import crashesOnInput from '../../docs/rules/crashes-on-input.md';
import deadMatcher from '../../docs/rules/dead-matcher.md';
import deadRule from '../../docs/rules/dead-rule.md';
import falseAlarm from '../../docs/rules/false-alarm.md';
import guardGap from '../../docs/rules/guard-gap.md';
import guardMissing from '../../docs/rules/guard-missing.md';
import hooksDisabled from '../../docs/rules/hooks-disabled.md';
import ignoredDecision from '../../docs/rules/ignored-decision.md';
import needsDotenv from '../../docs/rules/needs-dotenv.md';
import noisyPass from '../../docs/rules/noisy-pass.md';
import openInSubdirectory from '../../docs/rules/open-in-subdirectory.md';
import openOnEncoding from '../../docs/rules/open-on-encoding.md';
import openOnLargeInput from '../../docs/rules/open-on-large-input.md';
import openOnSpacedPath from '../../docs/rules/open-on-spaced-path.md';
import openWithoutTool from '../../docs/rules/open-without-tool.md';
import readsWrongInput from '../../docs/rules/reads-wrong-input.md';
import settingsUnreadable from '../../docs/rules/settings-unreadable.md';
import silentBlock from '../../docs/rules/silent-block.md';
import slowHook from '../../docs/rules/slow-hook.md';
import stopLoop from '../../docs/rules/stop-loop.md';
import swallowedBlock from '../../docs/rules/swallowed-block.md';
import timeoutRisk from '../../docs/rules/timeout-risk.md';
import timeoutUnits from '../../docs/rules/timeout-units.md';
import timesOut from '../../docs/rules/times-out.md';
import unknownEvent from '../../docs/rules/unknown-event.md';
import unverified from '../../docs/rules/unverified.md';
import wrongExitCode from '../../docs/rules/wrong-exit-code.md';
import type { RuleId } from './ids.ts';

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
