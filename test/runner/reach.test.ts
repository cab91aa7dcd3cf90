import { readCases } from '../support/cases.ts';
import { testAudits } from './whole-audits.ts';

testAudits([...readCases('reach').filter(({ needsGit }) => !needsGit), ...readCases('platforms')]);
