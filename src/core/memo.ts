/** Remembers results by their text, and starts afresh when it holds `capacity` of them. */
export function memoised<Result>(capacity: number, compute: (text: string) => Result): (text: string) => Result {
  const results = new Map<string, Result>();
  return (text) => {
    if (!results.has(text)) {
      if (results.size >= capacity) results.clear();
      results.set(text, compute(text));
    }
    return results.get(text) as Result;
  };
}
