import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { useMac } from './support.ts';

const snippets = parse(readFileSync(new URL('bash.yaml', import.meta.url), 'utf8'));
const mac = useMac();
const run = ({ under = 'bash', code }) =>
  under === 'sh -c' ? mac.command(`${code}\necho next $?\n`) : mac.script(`#!/bin/${under}\n${code}\necho next $?\n`);

test.for(snippets.filter(({ notModelled }) => !notModelled))('does as bash 3.2 does: $code', async (snippet) => {
  expect(await run(snippet)).toMatchObject({ stdout: snippet.stdout, exitCode: snippet.exitCode });
});
