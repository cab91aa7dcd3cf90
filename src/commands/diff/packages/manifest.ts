// What a manifest or a lockfile says about installed packages, in one shape for every package manager.

export type Ecosystem = 'node' | 'python';

/** A package's name, and one thing that decides its content: a version, a range, a checksum or a patch. */
export type Pin = [name: string, spec: unknown];

export interface Manifest {
  pins: Pin[];
  /** Its other lines, less the project's own version. */
  settings?: string[];
}

export interface ManifestFormat {
  /** Matches the path. */
  file: RegExp;
  ecosystem: Ecosystem;
  isLockfile?: boolean;
  /** Throws if the text is not in this format. */
  read(text: string): Manifest;
}
