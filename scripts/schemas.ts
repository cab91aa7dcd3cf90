// Writes schemas/, or the folder given, from the validators: `npm run script -- scripts/schemas.ts [FOLDER]`.
import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import * as z from 'zod';
import { policySchema } from '../src/policy/schema.ts';
import { reportSchema } from '../src/report/model/schema.ts';
import { RULES } from '../src/rules/index.ts';

const [folder = 'schemas'] = process.argv.slice(2);

// Draft 7 is what editors understand best.
const schemas = {
  policy: z.toJSONSchema(policySchema(RULES), { target: 'draft-7', io: 'input' }),
  report: z.toJSONSchema(reportSchema.meta({ title: 'hookproof report' }), {
    target: 'draft-7',
    io: 'input',
    reused: 'ref',
  }),
};

await mkdir(folder, { recursive: true });
for (const [name, schema] of Object.entries(schemas)) {
  await writeFile(path.join(folder, `${name}.schema.json`), `${JSON.stringify(schema, null, 2)}\n`);
}
