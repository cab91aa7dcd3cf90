import type { Project } from '../io/project/types.ts';
import type { Sandbox } from '../io/sandbox/types.ts';
import type { Policy } from '../policy/types.ts';

/** A project to audit, what it is held to, and where its hooks run. */
export interface Target {
  project: Project;
  policy: Policy;
  sandbox: Sandbox;
  onProgress?: (text: string) => void;
}
