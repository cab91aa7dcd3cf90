import path from 'node:path';
import { isDotenv, namesSetBy } from '../../src/io/project/dotenv.ts';
import { filesOf, leafIn, withFiles } from '../../src/io/project/memory.ts';
import type { FileSet, Project } from '../../src/io/project/types.ts';
import { fileSetOf } from './cases.ts';
import { type Sample, scratchFolder, writeFiles } from './repository.ts';

/** A project that needs no git. Its files reach the disk only if something asks for `root`. */
export function memoryProject(sample: Sample, name = 'project'): Project {
  const files = fileSetOf(sample);

  let folder: string | undefined;
  function onDisk() {
    if (!folder) {
      folder = scratchFolder();
      writeFiles(folder, files);
    }
    return folder;
  }

  function dotenvNames() {
    const dotenvs = Object.entries(files).filter(([file]) => isDotenv(path.posix.basename(file)));
    return [...new Set(dotenvs.flatMap(([, file]) => ('content' in file ? namesSetBy(file.content) : [])))].sort();
  }

  function projectWith(changes: FileSet): Project {
    const current = withFiles(files, changes);
    return {
      ...filesOf(current),
      get root() {
        return onDisk();
      },
      get installedIn() {
        return onDisk();
      },
      name,
      remote: () => ({ branches: [] }),
      changes,
      withChanges: (more) => projectWith(withFiles(changes, more)),
      leaf: (file) => leafIn(current, file),
      dotenvNames,
    };
  }
  return projectWith({});
}
