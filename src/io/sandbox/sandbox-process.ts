import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import type { Readable, Writable } from 'node:stream';
import { onExit } from 'signal-exit';

const START_TIMEOUT_MS = 300_000;
const CLOSE_TIMEOUT_MS = 20_000;

/** A sandbox as the host sees it: bubblewrap, or an engine's client. It never outlives hookproof. */
export class SandboxProcess {
  readonly stdin: Writable;
  readonly stdout: Readable;
  readonly ended: Promise<void>;
  /** Ends the sandbox and removes all trace of it. Synchronous, so that it can run as the process exits. */
  readonly destroy: () => void;
  #stderr = '';

  /** `remove` deals with what would survive the child. */
  constructor(child: ChildProcessWithoutNullStreams, remove?: () => void) {
    this.stdin = child.stdin.on('error', () => {});
    this.stdout = child.stdout;
    this.destroy = () => {
      child.stdin.destroy();
      remove?.();
      child.kill('SIGKILL');
    };
    const forget = onExit(this.destroy);
    this.ended = new Promise<void>((resolve) => child.on('close', () => resolve())).finally(forget);
    const recordError = (text: unknown): void => {
      this.#stderr = `${this.#stderr}${text}`.slice(-2000);
    };
    child.on('error', recordError);
    child.stderr.on('data', recordError);
  }

  /** For a sandbox that writes one line and then waits. Gives nothing if it ends first. */
  async firstLine(): Promise<string | undefined> {
    const timer = setTimeout(this.destroy, START_TIMEOUT_MS);
    try {
      let text = '';
      for await (const chunk of this.stdout.iterator({ destroyOnReturn: false })) {
        text += chunk;
        if (text.endsWith('\n')) return text;
      }
      return undefined;
    } finally {
      clearTimeout(timer);
    }
  }

  async close(): Promise<void> {
    this.stdin.end();
    this.stdout.resume();
    const timer = setTimeout(this.destroy, CLOSE_TIMEOUT_MS);
    await this.ended.finally(() => clearTimeout(timer));
  }

  /** For a sandbox that has stopped answering. */
  async whyItEnded(): Promise<string> {
    await this.close();
    return this.#stderr.trim() || 'it stopped answering';
  }
}
