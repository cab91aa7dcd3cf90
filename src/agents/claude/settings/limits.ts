import { UserError } from '../../../core/errors.ts';

const LIMITS = {
  'characters in one settings file': 1_048_576,
  'levels of nesting': 64,
  hooks: 500,
  'permission rules': 10_000,
  'characters in one matcher': 4096,
  'characters in one rule': 65_536,
};

/** Rejects input that is far past what anyone writes by hand, before it costs time or memory. */
export function enforceLimit(what: keyof typeof LIMITS, count: number, file: string): void {
  if (count > LIMITS[what]) {
    throw new UserError(`${file} goes past hookproof's limit of ${LIMITS[what].toLocaleString('en')} ${what}.`);
  }
}
