import { counted } from '../../../core/text/phrase.ts';
import type { Report } from '../../model/schema.ts';
import { type WaiverUse, waiversOf } from '../../model/waivers.ts';
import { namesOf } from './names.ts';

const SOON_DAYS = 30;

function waiverEntry({ waiver, daysLeft, repositories }: WaiverUse) {
  const { rule, guard, file, reason, expires, state } = waiver;
  const term = daysLeft === 0 ? 'last day' : `${counted(daysLeft, 'day')} left`;
  const states = {
    active: { tone: daysLeft <= SOON_DAYS ? 'warning' : 'waived', label: term },
    unused: { tone: 'waived', label: 'unused' },
    expired: { tone: 'error', label: 'expired' },
  };
  return {
    ...states[state],
    rule,
    limits: [guard, file].filter(Boolean),
    reason,
    expires,
    names: namesOf(repositories),
  };
}

/** The register of waivers. It leaves none out. */
export function waiversView(report: Report) {
  return waiversOf(report).map(waiverEntry);
}
