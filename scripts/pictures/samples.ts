import { readCases, type Sample } from '../../test/support/repository.ts';

const samples: { id: string; files: Sample; fixed?: Sample }[] = readCases('faults');

export const broken = (id: string): Sample => samples.find((each) => each.id === id)?.files ?? {};
export const working = (id: string): Sample => ({ ...broken(id), ...samples.find((each) => each.id === id)?.fixed });
