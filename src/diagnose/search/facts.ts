// What a trace says about a run, whichever language it came from.
import type { Location } from '../../core/location.ts';

type Place = Pick<Location, 'file' | 'line'>;

export interface Comparison extends Place {
  kind: 'comparison';
  /** Empty where it is not known. */
  subject: string;
  pattern: string;
  flags: string;
}

export type Fact =
  | Comparison
  | (Place & { kind: 'start'; words: string[] })
  | (Place & { kind: 'file'; path: string; wants?: 'folder' | 'program' })
  | (Place & { kind: 'program' | 'variable' | 'field'; name: string })
  | (Place & { kind: 'limit'; lines: number })
  | (Place & { kind: 'json'; text: string })
  | (Place & { kind: 'refusal'; index: number });

/** A fact before its place is added. */
export type Placeless<Each = Fact> = Each extends Fact ? Omit<Each, keyof Place> & { linesBelow?: number } : never;

export function compares(subject: string, pattern: string, flags = ''): Placeless<Comparison> {
  return { kind: 'comparison', subject, pattern, flags };
}
