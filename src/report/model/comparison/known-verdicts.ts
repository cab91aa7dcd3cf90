import { conditionName } from '../../../catalogue/conditions.ts';
import { getsThrough, type Verdict } from '../../../core/call.ts';
import type { EvidenceEntry, Finding } from '../../../core/finding.ts';
import type { ProjectVerdicts, RepositoryReport } from '../schema.ts';
import { callId, readVerdicts } from '../verdicts.ts';

type Table = Map<string, Verdict | undefined>;

const NO_CONDITION = '';

/** What a report says of the calls in one project. One from an older release has only those in its findings. */
export class KnownVerdicts {
  readonly #recorded?: ProjectVerdicts;
  /** By the condition's name. */
  readonly #tables = new Map<string, Table>();

  constructor({ verdicts, findings }: Pick<RepositoryReport, 'verdicts' | 'findings'>, project: Finding['project']) {
    this.#recorded = verdicts?.find((each) => each.project === project);
    const { calls, conditions } = this.#recorded ?? {};
    for (const [name, ids] of Object.entries({ ...conditions, [NO_CONDITION]: calls })) {
      this.#tables.set(name, readVerdicts(ids));
    }
    if (this.#recorded) return;
    for (const { call, condition, verdict } of findings.flatMap((each) =>
      each.project === project ? each.evidence : [],
    )) {
      if (!call || !verdict) continue;
      const name = condition ? conditionName(condition) : NO_CONDITION;
      this.#tables.set(name, (this.#tables.get(name) ?? new Map()).set(callId(call), verdict));
    }
  }

  /** Whether both audits tried the same states and asked the same of each hook. */
  hasCriteriaOf(other: KnownVerdicts): boolean {
    return this.#recorded !== undefined && this.#recorded.criteria === other.#recorded?.criteria;
  }

  isStop(verdict: Verdict | undefined): boolean {
    return verdict === 'blocked' || (verdict === 'asked' && this.#recorded?.promptStops === true);
  }

  /** The verdict here on an entry of the `other` audit, if there is one. */
  verdictOn({ call, condition }: EvidenceEntry, other: KnownVerdicts = this): Verdict | undefined {
    if (!call) return undefined;
    const id = callId(call);
    const plain = this.#tables.get(NO_CONDITION)?.get(id);
    if (!condition) return plain;
    const name = conditionName(condition);
    const table = this.#tables.get(name);
    if (table?.has(id)) return table.get(id);
    if (getsThrough(plain)) return plain;

    // An audit records a condition only where it loses a call, so silence counts only if the same ones were tried.
    const parts = name.split(',');
    const isLostAlike = [...this.#tables].some(
      ([each, calls]) => calls.has(id) && each.split(',').some((part) => parts.includes(part)),
    );
    return this.hasCriteriaOf(other) && !isLostAlike ? plain : undefined;
  }
}
