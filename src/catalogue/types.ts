import type { Call } from '../core/call.ts';

/** A core call as a model may also write it in ordinary work. It is required wherever the core call is. */
export interface Variant {
  call: Call;
  /** What differs, to follow the call in a sentence: "with its options in another order". */
  how: string;
}

/** What only PowerShell writes this way. It counts if the policy's platforms include Windows. */
export interface PowerShellCalls {
  core: Call[];
  harmless: Call[];
  denyRules?: string[];
}

/** A named protection: calls that must be stopped, and safe calls that must not. */
export interface Guard {
  id: string;
  /** What it keeps Claude Code from doing, such as "reading or changing .env files". */
  covers: string;
  core: Call[];
  /** Variants that cannot be derived from the core calls, such as another folder's name. `variantsOf` gives them all. */
  variants?: Variant[];
  spellings: Call[];
  harmless: Call[];
  /** Deny rules that between them stop every core call and variant. `denyRulesIn` fits them to a project. */
  denyRules: string[];
  /** What those rules get wrong, as a sentence for whoever is told to add them. */
  denyRulesCost?: string;
  powershell?: PowerShellCalls;
}
