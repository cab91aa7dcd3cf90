import type { FileSet } from '../../io/project/types.ts';
import { readFromCheckout } from '../../io/project/write.ts';

/** What init does with one file. Without `content`, the file stays as it is. */
export interface Step {
  file: string;
  outcome: 'created' | 'updated' | 'unchanged' | 'kept';
  detail: string;
  content?: string;
}

export interface Plan {
  steps: Step[];
  notes: string[];
}

export function changesIn(steps: Step[]): FileSet {
  return Object.fromEntries(steps.flatMap(({ file, content }) => (content === undefined ? [] : [[file, { content }]])));
}

/** A file that is added only where there is none. */
export async function planNewFile(root: string, file: string, content: string, detail: string): Promise<Step> {
  const existing = await readFromCheckout(root, file);
  if (existing === undefined) return { file, outcome: 'created', detail, content };
  return existing === content
    ? { file, outcome: 'unchanged', detail: '' }
    : { file, outcome: 'kept', detail: 'it is yours' };
}
