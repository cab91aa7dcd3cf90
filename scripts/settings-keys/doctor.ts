import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { PROJECT_PATH } from '../../src/io/sandbox/types.ts';
import { temporaryFolder } from '../../src/io/temporary.ts';
import { CLAUDE, runOffline } from './sandbox.ts';

/** Doctor prints this setting's value, and so shows whether the file was loaded. */
export const CANARY = { key: 'autoUpdatesChannel', value: 'stable', line: /^Auto-update channel: stable$/m };

/** Not every one drops the file. */
export interface Complaint {
  /** A path such as `sshConfigs.0.id`. */
  at: string;
  message: string;
}

export interface Diagnosis {
  /** Undefined if the settings have their own value for the canary's key. */
  loaded?: boolean;
  complaints: Complaint[];
}

export type Doctor = (settings: Record<string, unknown>) => Promise<Diagnosis>;

/** Runs `claude doctor` in a project with these settings. */
export function doctorOf(claude: string): Doctor {
  return async (settings) => {
    const folder = temporaryFolder('settings');
    const file = path.join(folder.path, 'settings.json');
    writeFileSync(file, JSON.stringify({ [CANARY.key]: CANARY.value, ...settings }));
    const mounts = { [CLAUDE]: claude, [`${PROJECT_PATH}/.claude/settings.json`]: file };
    const output = await runOffline([CLAUDE, 'doctor'], mounts).finally(folder.remove);
    const lines = [...output.matchAll(/^- \S+settings\.json(?: › (\S+))?: (.*)/gm)];
    return {
      loaded: CANARY.key in settings ? undefined : CANARY.line.test(output),
      complaints: lines.map(([, at = '', message = '']) => ({ at: at.replace(/\[(\d+)\]/g, '.$1'), message })),
    };
  };
}
