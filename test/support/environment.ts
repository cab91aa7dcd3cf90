import { onTestFinished, vi } from 'vitest';

/** Until the test ends, and with no effect on what its file has set. */
export function setEnv(variables) {
  for (const [name, value] of Object.entries(variables)) {
    const before = process.env[name];
    vi.stubEnv(name, value);
    onTestFinished(() => void vi.stubEnv(name, before));
  }
}
