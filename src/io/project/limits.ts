import { MEBIBYTE } from '../units.ts';

export const PROJECT_LIMITS = {
  files: 500_000,
  /** Of one file that the audit reads as text, such as settings or a hook's script. */
  textBytes: 8 * MEBIBYTE,
  /** Of the files that are copied: into the sandbox, or out of a commit. */
  copiedBytes: 1024 * MEBIBYTE,
};
