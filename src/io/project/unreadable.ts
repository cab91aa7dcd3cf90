// What cannot be read must not look absent. What nothing asks about, such as a database's folder, is harmless.
import { UserError } from '../../core/errors.ts';
import { isWithin } from './files.ts';
import type { Files } from './types.ts';

/** Without a look inside, it is not known whether such a folder makes a project or a plugin. */
const MARKER = /(^|\/)\.claude(-plugin)?$/;

export function rejectingUnreadable(files: Files, unreadable: string[]): Files {
  if (unreadable.length === 0) return files;
  const reject = (path: string | undefined): void => {
    if (path !== undefined) throw new UserError(`Cannot read the folder ${path || '.'}. Check its permissions.`);
  };
  reject(unreadable.find((path) => MARKER.test(path)));
  return {
    ...files,
    stat(file) {
      reject(unreadable.find((path) => isWithin(path, file)));
      return files.stat(file);
    },
    list(folder) {
      if (folder && folder !== '.') reject(unreadable.find((path) => isWithin(folder, path)));
      return files.list(folder);
    },
  };
}
