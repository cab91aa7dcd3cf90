import { readdirSync, readFileSync } from 'node:fs';

/** What the examples have in place of this Action's address. */
export const PLACEHOLDER = 'hookproof/hookproof@v0';

export const WORKFLOWS = ['.github/workflows', 'examples/workflows'].flatMap((folder) =>
  readdirSync(folder).map((name) => `${folder}/${name}`),
);

export const read = (file) => readFileSync(file, 'utf8');
