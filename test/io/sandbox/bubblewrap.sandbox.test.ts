import { describe } from 'vitest';
import { testContainment } from './containment-suite.ts';
import { testInstruments } from './instruments-suite.ts';
import { testLargeProject, testRuns } from './runs-suite.ts';

describe('containment', () => testContainment('bubblewrap'));
describe('a run', () => testRuns('bubblewrap'));
describe('the instruments', () => testInstruments('bubblewrap'));
describe('a large project', () => testLargeProject('bubblewrap'));
