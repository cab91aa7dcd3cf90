/** The lines of a comment's source that are not inside a closed `<details>`. Its summary counts as one. */
export function visibleLines(markdown: string): string[] {
  const folds: boolean[] = [];
  return markdown
    .trimEnd()
    .split('\n')
    .filter((line) => {
      const isVisible = !folds.includes(true) && !line.startsWith('<!--');
      if (line.startsWith('<details')) folds.push(!line.startsWith('<details open'));
      if (line === '</details>') folds.pop();
      return isVisible;
    });
}
