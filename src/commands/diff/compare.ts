// Says which of the head's findings are new, and which of the base's are fixed.

import { posix } from 'node:path';
import { uniqueBy } from '../../core/collections.ts';
import { bySeverity, type Finding } from '../../core/finding.ts';
import { KnownVerdicts } from '../../report/model/comparison/known-verdicts.ts';
import type { Target } from '../../runner/target.ts';
import { findingInRepository } from '../pipeline/nested.ts';
import { type Audit, auditProject } from '../pipeline/project.ts';
import type { RepositoryAudit } from '../pipeline/repository.ts';
import { type Edits, editsOfMove, editsWithin } from './edits.ts';
import { everywhere, markNew, noLongerShown, possiblyFixed } from './findings.ts';
import { type ProjectPair, targetOnBase } from './projects.ts';
import { type Recheck, stillShown } from './recheck.ts';
import { readsTheSame, touchesHooks } from './touched.ts';

export interface Sides {
  head: Target;
  base: Target;
  projects: ProjectPair[];
  /** From the top of the working tree, as is the audited folder's `prefix`. */
  edits: Edits;
  prefix: string;
}

interface Comparison {
  findings: Finding[];
  fixed: Finding[];
}

export async function compareWithBase({ repository, audits }: RepositoryAudit, sides: Sides): Promise<Comparison> {
  const all: Comparison[] = [];
  for (const pair of sides.projects) {
    const findings = repository.findings.filter(({ project }) => project === pair.folder);
    const audit = audits.find(({ folder }) => folder === pair.folder);
    const base = audit && (await targetOnBase(audit, pair, sides.base));
    const known = new KnownVerdicts(repository, pair.folder);
    all.push(
      base
        ? await compareProject(
            findings,
            { from: audit, on: base, edits: editsTo(pair, base, audit, sides) },
            sides,
            known,
          )
        : { findings: markNew(findings, everywhere(findings, false)), fixed: [] },
    );
  }
  return {
    findings: all.flatMap(({ findings }) => findings).sort(bySeverity),
    fixed: uniqueBy(
      all.flatMap(({ fixed }) => fixed),
      ({ message, file, line }) => JSON.stringify([message, file, line]),
    ),
  };
}

function editsTo({ folder = '', movedFrom }: ProjectPair, base: Target, { target }: Audit, sides: Sides): Edits {
  const edits = editsWithin(sides.prefix + (movedFrom ?? folder), sides.edits);
  if (!movedFrom) return edits;
  return editsOfMove(edits, posix.relative(movedFrom, folder), base.project, target.project);
}

async function compareProject(
  findings: Finding[],
  recheck: Required<Omit<Recheck, 'reported'>>,
  { head }: Sides,
  verdictsOnHead: KnownVerdicts,
): Promise<Comparison> {
  const { from: audit, on: base, edits } = recheck;
  const isTouched = [audit.target, base].some((target) => touchesHooks(edits.files, target));
  if (!isTouched && (await readsTheSame(audit, base))) {
    return { findings: await markWhereUntouched(findings, { ...recheck, reported: findings }), fixed: [] };
  }

  // Under the head's name for it, so that the findings of a project that has moved still match.
  const before = await auditProject(base, audit.folder);
  const earlier = findingsIn(before);
  const marked = markNew(findings, await stillShown(findings, { ...recheck, reported: earlier }));
  // A finding can also disappear because another project reports it, or because another problem now hides it.
  const shared = findingsIn(audit).filter(
    (each) => !findings.some(({ fingerprint }) => fingerprint === each.fingerprint),
  );
  const gone = possiblyFixed([...marked, ...shared], earlier, head.project, verdictsOnHead);
  const onHead = await stillShown(gone, { from: before, on: audit.target, reported: findings });
  return { findings: marked, fixed: noLongerShown(gone, onHead) };
}

function findingsIn({ folder, findings }: Audit): Finding[] {
  return findings.map((finding) => findingInRepository(folder, finding));
}

/** With the same settings and hooks, the rules would report the same on the base, unless a run ends differently. */
async function markWhereUntouched(findings: Finding[], recheck: Recheck): Promise<Finding[]> {
  // Notes fail nothing and would be half of the runs.
  const serious = findings.filter(({ severity }) => severity !== 'note');
  const notes = findings.filter(({ severity }) => severity === 'note');
  return [...markNew(serious, await stillShown(serious, recheck)), ...markNew(notes, everywhere(notes, true))];
}
