import type { RuleId } from '../core/finding.ts';
import { blanketApproval } from './blanket-approval/rule.ts';
import { blocksEverything } from './blocks-everything/rule.ts';
import { brokenOnMacos } from './broken-on-macos/rule.ts';
import { cannotBlock } from './cannot-block/rule.ts';
import { cannotStart } from './cannot-start/rule.ts';
import { crashesOnInput } from './crashes-on-input/rule.ts';
import { dangerousRewrite } from './dangerous-rewrite/rule.ts';
import { deadMatcher } from './dead-matcher/rule.ts';
import { deadRule } from './dead-rule/rule.ts';
import { falseAlarm } from './false-alarm/rule.ts';
import { guardGap } from './guard-gap/rule.ts';
import { guardMissing } from './guard-missing/rule.ts';
import { hooksDisabled } from './hooks-disabled/rule.ts';
import { ignoredDecision } from './ignored-decision/rule.ts';
import { ignoredOutput } from './ignored-output/rule.ts';
import { mangledInput } from './mangled-input/rule.ts';
import { needsDotenv } from './needs-dotenv/rule.ts';
import { noisyPass } from './noisy-pass/rule.ts';
import { openInCheckout } from './open-in-checkout/rule.ts';
import { openInCi } from './open-in-ci/rule.ts';
import { openInMode } from './open-in-mode/rule.ts';
import { openInSubdirectory } from './open-in-subdirectory/rule.ts';
import { openLater } from './open-later/rule.ts';
import { openOnEncoding } from './open-on-encoding/rule.ts';
import { openOnLargeInput } from './open-on-large-input/rule.ts';
import { openOnMultiline } from './open-on-multiline/rule.ts';
import { openOnSpacedPath } from './open-on-spaced-path/rule.ts';
import { openOnWindows } from './open-on-windows/rule.ts';
import { openWithoutTool } from './open-without-tool/rule.ts';
import { readsWrongInput } from './reads-wrong-input/rule.ts';
import type { Rule, Trait } from './rule.ts';
import { settingsUnreadable } from './settings-unreadable/rule.ts';
import { silentBlock } from './silent-block/rule.ts';
import { slowHook } from './slow-hook/rule.ts';
import { stopLoop } from './stop-loop/rule.ts';
import { swallowedBlock } from './swallowed-block/rule.ts';
import { timeoutRisk } from './timeout-risk/rule.ts';
import { timeoutUnits } from './timeout-units/rule.ts';
import { timesOut } from './times-out/rule.ts';
import { unknownEvent } from './unknown-event/rule.ts';
import { untestedRefusal } from './untested-refusal/rule.ts';
import { unverified } from './unverified/rule.ts';
import { wrongExitCode } from './wrong-exit-code/rule.ts';

/** Every rule, in the order in which findings of one severity are shown: causes before their effects. */
export const RULES: readonly Rule[] = [
  settingsUnreadable,
  hooksDisabled,
  unknownEvent,
  deadMatcher,
  deadRule,
  cannotBlock,
  cannotStart,
  wrongExitCode,
  swallowedBlock,
  ignoredDecision,
  ignoredOutput,
  silentBlock,
  readsWrongInput,
  mangledInput,
  needsDotenv,
  crashesOnInput,
  noisyPass,
  blocksEverything,
  falseAlarm,
  blanketApproval,
  dangerousRewrite,
  stopLoop,
  brokenOnMacos,
  openWithoutTool,
  openInSubdirectory,
  openInMode,
  openInCheckout,
  openLater,
  openInCi,
  openOnMultiline,
  openOnSpacedPath,
  openOnLargeInput,
  openOnEncoding,
  openOnWindows,
  timesOut,
  timeoutRisk,
  slowHook,
  timeoutUnits,
  guardMissing,
  guardGap,
  unverified,
  untestedRefusal,
];

export const RULE_IDS: readonly RuleId[] = RULES.map(({ id }) => id);

const BY_ID = new Map(RULES.map((rule) => [rule.id, rule]));

export function ruleById(id: RuleId): Rule | undefined {
  return BY_ID.get(id);
}

/** Whether a finding's rule has any of these traits. */
export function hasTrait({ rule }: { rule: RuleId }, ...traits: Trait[]): boolean {
  return traits.some((trait) => BY_ID.get(rule)?.traits.includes(trait));
}
