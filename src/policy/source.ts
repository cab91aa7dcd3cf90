import type { Files } from '../io/project/types.ts';

export interface SourceFile {
  path: string;
  executable: boolean;
  read(): Promise<string>;
}

/** Where a policy and its baseline are kept. Failures are thrown, with the cause as the message. */
export interface PolicySource {
  read(file: string): Promise<string>;
  /** The file at this path, or every file below it. Empty if there is nothing. */
  filesAt(path: string): Promise<SourceFile[]>;
}

export function projectSource(files: Files): PolicySource {
  const read = async (file: string): Promise<string> => {
    const text = files.stat(file)?.kind === 'file' ? files.read(file) : undefined;
    if (text === undefined) throw new Error(`the audited commit, or its base, has no file ${file}`);
    return text;
  };
  return {
    read,
    async filesAt(path) {
      const paths = files.stat(path)?.kind === 'file' ? [path] : files.list(path === '.' ? undefined : path);
      return paths.map((file) => ({
        path: file,
        executable: files.stat(file)?.executable ?? false,
        read: () => read(file),
      }));
    },
  };
}
