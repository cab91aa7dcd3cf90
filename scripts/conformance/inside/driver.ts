// Runs in the sandbox: sets up a machine and a project, and has Claude Code attempt each call of the job on stdin.
import fs from 'node:fs';
import path from 'node:path';
import { absolutePath, fillIn } from '../../../src/agents/claude/calls.ts';
import type { Call } from '../../../src/core/call.ts';
import { HOME, PROJECT_PATH } from '../../../src/io/sandbox/types.ts';
import { type CallResult, HARNESS_PATH, type Job } from '../job.ts';
import { type Session, startSession } from './session.ts';

const job: Job = JSON.parse(fs.readFileSync(0, 'utf8'));
const start = path.resolve(PROJECT_PATH, job.startIn ?? '.');
const paths = { home: HOME, project: PROJECT_PATH, cwd: path.resolve(PROJECT_PATH, job.calls[0]?.cwd ?? start) };

/** The Bash tool's shell. It runs nothing, and only reports the working directory in the file that it is asked to. */
const IDLE_SHELL = `#!/bin/sh
eval "script=\\\${$#}"
report=\${script##*'pwd -P >| '}
[ "$report" = "$script" ] || echo '${paths.cwd}' > "$report"
`;

/** Claude Code has PowerShell parse each command, with a script that it encodes. The command itself is not run. */
const IDLE_POWERSHELL = `#!/bin/sh
[ "$4" = -EncodedCommand ] || exit 0
DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1 exec ${HARNESS_PATH}/powershell/pwsh "$@"
`;

/** Claude Code's sandbox needs these two. With them, it decides as usual, and still runs nothing. */
const IDLE_SANDBOX = {
  bwrap: '#!/bin/sh\n',
  socat: `#!/bin/sh
socket=\${1#UNIX-LISTEN:}
: > "\${socket%%,*}"
exec sleep 600
`,
};

function put(file: string, content: string | Buffer, mode = '644'): void {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, content, { mode: Number.parseInt(mode, 8) });
}

function setUp(): void {
  put('/etc/passwd', `dev:x:1000:1000::${HOME}:/bin/bash\n`);
  const trusted = { hasTrustDialogAccepted: true };
  put(`${HOME}/.claude.json`, JSON.stringify({ projects: { [PROJECT_PATH]: trusted, [start]: trusted } }));
  for (const [name, script] of Object.entries(IDLE_SANDBOX)) put(`${HARNESS_PATH}/sandbox/${name}`, script, '755');
  put(`${HARNESS_PATH}/idle/bash`, IDLE_SHELL, '755');
  put(`${HARNESS_PATH}/idle-powershell/pwsh`, IDLE_POWERSHELL, '755');
  put(`${PROJECT_PATH}/.git/HEAD`, 'ref: refs/heads/feature/work\n');
  for (const folder of ['.git/objects', '.git/refs', paths.cwd])
    fs.mkdirSync(path.resolve(PROJECT_PATH, folder), { recursive: true });
  for (const [name, entry] of Object.entries(job.files)) {
    if (job.bare && path.isAbsolute(name)) continue;
    const file = path.resolve(PROJECT_PATH, name);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    if ('link' in entry) fs.symlinkSync(entry.link, file);
    else put(file, entry.content, entry.mode);
  }
}

/** A file tool checks its input before any rule, so the file must fit the call. Returns how to undo that. */
async function prepareFile({ tool, input }: Call, session: Session): Promise<() => void> {
  const name = input.file_path ?? input.notebook_path;
  const file = typeof name === 'string' ? absolutePath(name, paths) : '';
  if (!/^\/(home\/dev|tmp)\//.test(file)) return () => {};
  const before = fs.existsSync(file) ? fs.readFileSync(file) : undefined;
  const cells = [{ id: input.cell_id, cell_type: 'code', source: [], metadata: {}, outputs: [] }];
  if (tool === 'NotebookEdit') put(file, JSON.stringify({ cells, metadata: {}, nbformat: 4, nbformat_minor: 5 }));
  // The settings under test stay as they are, even if the edit then fails.
  const isUnderTest = before && file.includes('/.claude/');
  if (tool === 'Edit' && !isUnderTest && !before?.includes(String(input.old_string)))
    put(file, String(input.old_string));
  if (tool === 'Read' && !before) put(file, 'sample\n');

  if (tool === 'NotebookEdit') await callWithoutHooks(session, { tool: 'Read', input: { file_path: file } });
  else if (tool !== 'Read' && fs.existsSync(file)) {
    await session.control({ subtype: 'seed_read_state', path: file, mtime: Math.ceil(fs.statSync(file).mtimeMs) });
  }
  if (tool === 'Read' && before) return () => {};
  return () => (before ? fs.writeFileSync(file, before) : fs.rmSync(file, { force: true }));
}

/** Makes a call that only prepares for the one under test. */
async function callWithoutHooks(session: Session, call: Call): Promise<void> {
  await session.control({ subtype: 'apply_flag_settings', settings: { disableAllHooks: true } });
  await session.call(call, true);
  await session.control({ subtype: 'apply_flag_settings', settings: { disableAllHooks: null } });
}

async function main(): Promise<void> {
  setUp();
  const session = await startSession(job, start);
  if (paths.cwd !== start) await callWithoutHooks(session, { tool: 'Bash', input: { command: 'pwd' } });
  const results: CallResult[] = [];
  for (const call of fillIn(job.calls, paths)) {
    if (results.length > 0 && (call.cwd !== job.calls[0]?.cwd || !(await session.continues()))) break;
    const undo = await prepareFile(call, session);
    results.push(await session.call(call));
    undo();
    // Claude Code reloads settings that have changed.
    if (call.tool !== 'Read' && /\.claude\/settings/.test(String(call.input.file_path))) break;
  }
  process.stdout.write(JSON.stringify(results), () => process.exit(0));
}

main();
