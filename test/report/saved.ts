import path from 'node:path';
import { scratchFolder, writeFiles } from '../support/repository.ts';

/** The path of a new file with this content. */
export function saved(content) {
  const folder = scratchFolder();
  writeFiles(folder, { 'report.json': { content } });
  return path.join(folder, 'report.json');
}
