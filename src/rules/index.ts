import { blanketApproval } from './blanket-approval/rule.ts';
import { blocksEverything } from './blocks-everything/rule.ts';
import { cannotBlock } from './cannot-block/rule.ts';
import { cannotStart } from './cannot-start/rule.ts';
import { crashesOnInput } from './crashes-on-input/rule.ts';
import { deadMatcher } from './dead-matcher/rule.ts';
import { deadRule } from './dead-rule/rule.ts';
import { falseAlarm } from './false-alarm/rule.ts';
import { guardGap } from './guard-gap/rule.ts';
import { guardMissing } from './guard-missing/rule.ts';
import { hooksDisabled } from './hooks-disabled/rule.ts';
import type { RuleId } from './ids.ts';
import { ignoredDecision } from './ignored-decision/rule.ts';
import { needsDotenv } from './needs-dotenv/rule.ts';
import { noisyPass } from './noisy-pass/rule.ts';
import { openInSubdirectory } from './open-in-subdirectory/rule.ts';
import { openOnEncoding } from './open-on-encoding/rule.ts';
import { openOnLargeInput } from './open-on-large-input/rule.ts';
import { openOnSpacedPath } from './open-on-spaced-path/rule.ts';
import { openWithoutTool } from './open-without-tool/rule.ts';
import { readsWrongInput } from './reads-wrong-input/rule.ts';
import { settingsUnreadable } from './settings-unreadable/rule.ts';
import type { Rule } from './shared/rule.ts';
import { silentBlock } from './silent-block/rule.ts';
import { slowHook } from './slow-hook/rule.ts';
import { stopLoop } from './stop-loop/rule.ts';
import { swallowedBlock } from './swallowed-block/rule.ts';
import { timeoutRisk } from './timeout-risk/rule.ts';
import { timeoutUnits } from './timeout-units/rule.ts';
import { timesOut } from './times-out/rule.ts';
import { unknownEvent } from './unknown-event/rule.ts';
import { unverified } from './unverified/rule.ts';
import { wrongExitCode } from './wrong-exit-code/rule.ts';

export const RULES: Record<RuleId, Rule> = {
  'settings-unreadable': settingsUnreadable,
  'hooks-disabled': hooksDisabled,
  'unknown-event': unknownEvent,
  'dead-matcher': deadMatcher,
  'dead-rule': deadRule,
  'cannot-block': cannotBlock,
  'cannot-start': cannotStart,
  'wrong-exit-code': wrongExitCode,
  'swallowed-block': swallowedBlock,
  'ignored-decision': ignoredDecision,
  'silent-block': silentBlock,
  'reads-wrong-input': readsWrongInput,
  'needs-dotenv': needsDotenv,
  'crashes-on-input': crashesOnInput,
  'noisy-pass': noisyPass,
  'blocks-everything': blocksEverything,
  'false-alarm': falseAlarm,
  'blanket-approval': blanketApproval,
  'stop-loop': stopLoop,
  'open-without-tool': openWithoutTool,
  'open-in-subdirectory': openInSubdirectory,
  'open-on-spaced-path': openOnSpacedPath,
  'open-on-large-input': openOnLargeInput,
  'open-on-encoding': openOnEncoding,
  'times-out': timesOut,
  'timeout-risk': timeoutRisk,
  'slow-hook': slowHook,
  'timeout-units': timeoutUnits,
  'guard-missing': guardMissing,
  'guard-gap': guardGap,
  unverified,
};
