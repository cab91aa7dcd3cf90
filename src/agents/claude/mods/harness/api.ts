// Stands in for `$`, through which a mod reaches everything outside itself.

/** Methods that give a mod nothing to decide by, and change nothing that a hook reads. */
const INERT =
  /^(ui\.(log|toast|status|notice|invalidate)|store\.(set|delete)|(command|tool)\.register|telemetry\.\w+)$/;

/** `onUse` is told of every other method that is called. Each gives nothing back. */
export function standInApi(onUse: (method: string) => void): unknown {
  const method = (name: string) => (): Promise<void> => {
    if (!INERT.test(name)) onUse(name);
    return Promise.resolve();
  };
  const noun = (name: string): unknown =>
    new Proxy(
      {},
      {
        get(_, key) {
          // Its members are values, so reading one is a use.
          if (name === 'plugin') onUse(`${name}.${String(key)}`);
          return method(`${name}.${String(key)}`);
        },
      },
    );
  return new Proxy({}, { get: (_, name) => noun(String(name)) });
}
