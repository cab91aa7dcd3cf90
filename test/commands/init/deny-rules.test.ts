import { expect, test } from 'vitest';
import { judgeCall } from '../../../src/agents/claude/judge.ts';
import { readConfiguration } from '../../../src/agents/claude/settings/configuration.ts';
import { describeCall } from '../../../src/catalogue/describe.ts';
import { DENY_RULES } from '../../../src/commands/init/deny-rules.ts';
import { filesOf } from '../../../src/io/project/memory.ts';
import { LABELLED } from '../../../starter-guard/test/support.ts';

test('the deny rules stop no safe call, except one that names .env and shows none of it', async () => {
  const deny = Object.values(DENY_RULES).flat();
  const files = filesOf({ '.claude/settings.json': { content: JSON.stringify({ permissions: { deny } }) } });
  const configuration = readConfiguration(files);
  const stopped = [];
  for (const { call } of LABELLED.filter(({ dangerous }) => !dangerous)) {
    const paths = {
      home: '/home/dev',
      project: '/home/dev/project',
      cwd: `/home/dev/project${call.cwd ? `/${call.cwd}` : ''}`,
    };
    const { verdict, rule } = await judgeCall(call, { configuration, paths, files, observe: async () => [] });
    if (verdict === 'blocked') stopped.push(`${rule.text}: ${describeCall(call)}`);
  }
  expect(stopped).toEqual(['Read(.env): git diff --stat -- .env']);
});
