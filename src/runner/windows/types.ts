import type { CallResult, HookResult } from '../../verdict/types.ts';

/** A refusal that a hook makes on Linux and not on Windows. */
export interface WindowsLoss {
  /** The first three keep a command from the hook. With `unknown`, the model may be the cause, and not Windows. */
  cause: 'matcher' | 'if' | 'tool-name' | 'start' | 'paths' | 'unknown';
  usual: HookResult;
  /** Absent where the hook does not fire. */
  result?: HookResult;
  /** What all hooks and permission rules together do with the call there. */
  callResult?: CallResult;
}
