import { blanketApproval } from './blanket-approval.ts';
import { blocksEverything } from './blocks-everything.ts';
import { cannotBlock } from './cannot-block.ts';
import { cannotStart } from './cannot-start.ts';
import { crashesOnInput } from './crashes-on-input.ts';
import { deadMatcher } from './dead-matcher.ts';
import { deadRule } from './dead-rule.ts';
import { falseAlarm } from './false-alarm.ts';
import { guardGap } from './guard-gap.ts';
import { guardMissing } from './guard-missing.ts';
import { hooksDisabled } from './hooks-disabled.ts';
import type { RuleId } from './ids.ts';
import { ignoredDecision } from './ignored-decision.ts';
import { needsDotenv } from './needs-dotenv.ts';
import { noisyPass } from './noisy-pass.ts';
import { openInSubdirectory } from './open-in-subdirectory.ts';
import { openOnEncoding } from './open-on-encoding.ts';
import { openOnLargeInput } from './open-on-large-input.ts';
import { openOnSpacedPath } from './open-on-spaced-path.ts';
import { openWithoutTool } from './open-without-tool.ts';
import { readsWrongInput } from './reads-wrong-input.ts';
import { settingsUnreadable } from './settings-unreadable.ts';
import type { Rule } from './shared/rule.ts';
import { silentBlock } from './silent-block.ts';
import { slowHook } from './slow-hook.ts';
import { stopLoop } from './stop-loop.ts';
import { swallowedBlock } from './swallowed-block.ts';
import { timeoutRisk } from './timeout-risk.ts';
import { timeoutUnits } from './timeout-units.ts';
import { timesOut } from './times-out.ts';
import { unknownEvent } from './unknown-event.ts';
import { unverified } from './unverified.ts';
import { wrongExitCode } from './wrong-exit-code.ts';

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
