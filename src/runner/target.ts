import type { Project } from '../io/project/types.ts';
import type { Sandbox } from '../io/sandbox/types.ts';
import type { Policy } from '../policy/types.ts';

export interface Target {
  project: Project;
  policy: Policy;
  sandbox: Sandbox;
  onProgress?: (text: string) => void;
}
