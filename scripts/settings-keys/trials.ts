// Thousands of values must be tried, and a run of doctor takes half a second. So many trials share one file.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { CANARY, type Complaint, type Doctor } from './doctor.ts';
import { canShareFile, type Site, settingsWith, type Trial } from './site.ts';

/** Whether Claude Code loads a file that has this value at this site. */
export type Loads = (site: Site, value: unknown) => Promise<boolean>;

interface Pending extends Trial {
  answer(loads: boolean): void;
  /** It loaded beside other keys of its top-level key, where one forgiven value can hide another. */
  needsRoom?: boolean;
}

export function batchedTrials(doctor: Doctor): Loads {
  let queue: Pending[] = [];
  let isRunning = false;
  const fatalKinds = new Map<string, boolean>();

  /** Tries each kind of complaint alone, once. */
  const isFatal = async (message: string, trial: Trial): Promise<boolean> => {
    const kind = message.replace(/"[^"]*"|'[^']*'|\d+/g, '').replace(/[\s,|]+/g, ' ');
    if (!fatalKinds.has(kind)) {
      const { loaded, complaints } = await doctor(settingsWith([trial]).settings);
      if (loaded === undefined || complaints.length !== 1) return !loaded;
      fatalKinds.set(kind, !loaded);
    }
    return fatalKinds.get(kind) as boolean;
  };

  const blame = async (batch: Pending[], paths: string[], complaints: Complaint[]): Promise<Set<Pending>> => {
    const blamed = new Set<Pending>();
    for (const { at, message } of complaints) {
      const trial = batch[paths.findIndex((path) => `${at}.`.startsWith(`${path}.`))];
      if (trial && (await isFatal(message, trial))) blamed.add(trial);
    }
    return blamed;
  };

  const run = async (batch: Pending[]): Promise<void> => {
    const { settings, paths } = settingsWith(batch);
    const { loaded, complaints } = await doctor(settings);
    if (batch.length === 1) return batch[0]?.answer(loaded ?? complaints.length === 0);
    if (loaded) return acquit(batch);

    const blamed = await blame(batch, paths, complaints);
    // Doctor may count the items of an array in another order, so blame is certain only if it falls on all.
    if (blamed.size === batch.length) {
      for (const { answer } of batch) answer(false);
      return;
    }
    const suspects = blamed.size > 0 ? [...blamed] : batch.slice(batch.length >> 1);
    await run(suspects);
    await run(batch.filter((trial) => !suspects.includes(trial)));
  };

  const acquit = (batch: Pending[]): void => {
    for (const trial of batch) {
      if (batch.some((other) => areNeighbours(trial, other))) queue.push({ ...trial, needsRoom: true });
      else trial.answer(true);
    }
  };

  const runAll = async (): Promise<void> => {
    for (await nextTurn(); queue.length > 0; await nextTurn()) {
      const batch = nextBatch(queue);
      queue = queue.filter((trial) => !batch.includes(trial));
      await run(batch);
    }
    isRunning = false;
  };

  return (site, value) =>
    new Promise((answer, fail) => {
      queue.push({ site, value, answer });
      if (!isRunning) runAll().catch(fail);
      isRunning = true;
    });
}

function areNeighbours({ site: a }: Trial, { site: b }: Trial): boolean {
  return a.keys[0] === b.keys[0] && a.keys.join() !== b.keys.join();
}

function nextBatch(queue: Pending[]): Pending[] {
  const fit = (a: Pending, b: Pending): boolean =>
    canShareFile(a.site, b.site) && !((a.needsRoom || b.needsRoom) && areNeighbours(a, b));
  const batch: Pending[] = [];
  for (const trial of queue) {
    if (trial.site.keys[0] !== CANARY.key && batch.every((other) => fit(trial, other))) batch.push(trial);
  }
  return batch.length > 0 ? batch : queue.slice(0, 1);
}
