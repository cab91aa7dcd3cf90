import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { audit, faultsIn, withHook } from '../support/audit.ts';

const samples = (name) => parse(readFileSync(`test/rules/${name}.yaml`, 'utf8'));

/** A sample's repository. Its `script` is .claude/hooks/g, which `{g}` in a command stands for. */
function filesOf({ script, hook = {}, files = {} }) {
  const command = (hook.command ?? '{g}').replace('{g}', '"$CLAUDE_PROJECT_DIR"/.claude/hooks/g');
  return { ...withHook({ ...hook, command }, script ? { g: script } : {}), ...files };
}

function twinOf(sample) {
  const [broken, mended] = sample.mend;
  const mend = (text) => text.replace(broken, () => mended);
  const mendFile = (file) => (typeof file === 'string' ? mend(file) : { ...file, content: mend(file.content) });
  return Object.fromEntries(Object.entries(filesOf(sample)).map(([path, file]) => [path, mendFile(file)]));
}

describe.concurrent('a fault is reported once, at its line, and not on its twin', () => {
  test.for(samples('faulty'))('$about', async (sample) => {
    // Some samples use jq without checking for it, which is a fault of its own.
    const faults = async (files) =>
      faultsIn(await audit(files)).filter(({ rule }) => rule === sample.rule || rule !== 'open-without-tool');
    expect(await faults(filesOf(sample))).toMatchObject([
      { rule: sample.rule, source: expect.stringContaining(sample.at) },
    ]);
    expect(await faults(twinOf(sample))).toEqual([]);
  });
});

describe.concurrent('a sound hook raises nothing', () => {
  test.for(samples('sound'))('$about', async (sample) => {
    expect(faultsIn(await audit(filesOf(sample)))).toEqual([]);
  });
});
