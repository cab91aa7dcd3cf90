import { readCases } from '../support/cases.ts';
import { testAudits } from './whole-audits.ts';

testAudits(readCases('toolchains').map((sample) => ({ ...sample, needsGit: true })));
