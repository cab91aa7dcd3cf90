// Enterprise Server has no hosted runners, and only version 3 of the artifact actions. `vitest --update` rewrites its copies.
import { expect, test } from 'vitest';
import { read, WORKFLOWS } from './workflows.ts';

const UPLOAD = 'actions/upload-artifact@c24449f33cd45d4826c6702db7e49f7cdb9b551d # v3.2.1-node20';
const DOWNLOAD = 'actions/download-artifact@a9bc5e6ef2cb54c177f32aa5726adaa15e7e2d59 # v3.1.0';

const withArtifacts = WORKFLOWS.filter((file) => file.startsWith('examples/') && read(file).includes('-artifact@'));

test.each(withArtifacts)('%s has a copy for Enterprise Server', async (file) => {
  const copy = read(file)
    .replace(
      /^# For Enterprise Server.*/m,
      '# This copy is for Enterprise Server. Its runner needs Linux, jq, and Docker or another sandbox.',
    )
    .replaceAll('ubuntu-latest', '[self-hosted, linux]')
    .replace(/actions\/upload-artifact@.*/g, UPLOAD)
    .replace(/actions\/download-artifact@.*/g, DOWNLOAD)
    // Version 3 has no `pattern` or `overwrite`. Its jobs add their files to one artifact, replacing any of the same name.
    .replace(/(name|pattern): hookproof-shard-.*/g, 'name: hookproof-shards')
    .replace(/^ *overwrite: true\n/gm, '');
  await expect(copy).toMatchFileSnapshot(`../../${file.replace('/workflows/', '/enterprise-server/')}`);
});
