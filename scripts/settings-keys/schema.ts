import { writeFileSync } from 'node:fs';
import path from 'node:path';
import type { JsonType, ValueSpec } from '../../src/agents/claude/settings/value-spec.ts';
import { temporaryFolder } from '../../src/io/temporary.ts';
import { HARNESS_PATH } from '../conformance/job.ts';
import printPrompt from './inside/print-prompt.ts?program';
import { CLAUDE, runOffline } from './sandbox.ts';

const HEADING = 'Settings JSON Schema';

type Limits = 'enum' | 'minimum' | 'exclusiveMinimum' | 'maximum' | 'minLength' | 'maxLength' | 'pattern' | 'format';

export interface Schema extends Pick<ValueSpec, Limits | 'minItems' | 'required'> {
  description?: string;
  type?: JsonType | 'integer';
  const?: unknown;
  anyOf?: Schema[];
  oneOf?: Schema[];
  items?: Schema;
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | false;
}

/** The schema that Claude Code gives the model for editing settings. It says what is meant, not what is enforced. */
export async function statedSchema(claude: string): Promise<Schema> {
  const script = path.join(temporaryFolder('settings-schema').path, 'print-prompt.cjs');
  writeFileSync(script, printPrompt);
  const [node, innerScript] = [`${HARNESS_PATH}/node`, `${HARNESS_PATH}/print-prompt.cjs`];
  const mounts = { [CLAUDE]: claude, [node]: process.execPath, [innerScript]: script };
  const request = await runOffline([node, innerScript, CLAUDE, HEADING], mounts);

  let json: string | undefined;
  JSON.parse(request || '{}', (_, value) => {
    if (typeof value === 'string') json ??= new RegExp(`${HEADING}\\s+\`{3}json\n([^]*?)\n\`{3}`).exec(value)?.[1];
    return value;
  });
  if (!json) throw new Error(`The prompt of /update-config no longer has a section "${HEADING}".`);
  return JSON.parse(json);
}
