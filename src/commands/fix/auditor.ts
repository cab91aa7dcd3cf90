import { digest } from '../../core/text/digest.ts';
import type { Project } from '../../io/project/types.ts';
import { waiverFor } from '../../report/model/enforce.ts';
import { findingInRepository } from '../pipeline/nested.ts';
import { type Audit, auditProject } from '../pipeline/project.ts';

/** Audits changed copies of one project, each only once. Waivers are applied, since a waived finding gets no fix. */
export class Auditor {
  readonly start: Audit;
  private readonly audits = new Map<string, Promise<Audit>>();

  constructor(start: Audit) {
    this.start = withWaivers(start);
  }

  audit(project: Project): Promise<Audit> {
    const { target, folder } = this.start;
    const key = digest(Object.entries(project.changes).sort());
    const stage = `Trying fixes (${this.audits.size + 1})`;
    const onProgress = (text: string): void => target.onProgress?.(`${stage}: ${text}`);
    const audit = this.audits.get(key) ?? auditProject({ ...target, project, onProgress }, folder).then(withWaivers);
    this.audits.set(key, audit);
    return audit;
  }
}

function withWaivers(audit: Audit): Audit {
  const today = new Date().toISOString();
  const findings = audit.findings.map((finding) => ({
    ...finding,
    waiver: waiverFor(findingInRepository(audit.folder, finding), audit.target.policy, today),
  }));
  return { ...audit, findings };
}
