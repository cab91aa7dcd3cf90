import type { Difference } from '../../io/sandbox/types.ts';

const ADVICE: [construct: RegExp, advice: string][] = [
  [
    /^grep (-P|--perl)/,
    'Use `grep -E`, with `[0-9]` for `\\d`. For a look-around or `\\K`, use `sed -E` or `perl -ne`.',
  ],
  [/^\$\{.*[,^]\}$/, "Change the case with `tr '[:upper:]' '[:lower:]'`."],
  [/^\$\{\w+\[[@*]\]\}$/, `Write \`\${list[@]+"\${list[@]}"}\`, or test the array's length first.`],
  [/^(mapfile|readarray)$/, 'Fill the array in a `while IFS= read -r line` loop.'],
  [/^(declare|local|typeset) -A/, 'Use a `case`, or two plain arrays.'],
  [/^g?timeout$/, "Use it only if `command -v timeout` finds it, and set the hook's own `timeout`."],
  [/^sed -i/, 'Write `sed -i.bak`, which both take, and remove the backup.'],
  [/^case$/, 'Start each pattern with `(`, or move the `case` into a function.'],
  [/^\\[sSwW]$/, 'Use `[[:space:]]` for `\\s`, and `[[:alnum:]_]` for `\\w`.'],
  [/^\\[b<>]$/, 'Match the edge of a word with `(^|[^[:alnum:]_])` and `([^[:alnum:]_]|$)`.'],
  [/^\\[+?|]$/, 'Use `sed -E`, where `+`, `?` and `|` need no backslash.'],
  [/^stat /, "Fall back to BSD's form: `stat -c %Y FILE 2>/dev/null || stat -f %m FILE`."],
  [/^date -/, "Fall back to BSD's form: `date -d '1 day ago' 2>/dev/null || date -v-1d`."],
];

export function adviceOn(difference: Difference | undefined): string {
  const advice = ADVICE.find(([construct]) => construct.test(difference?.construct ?? ''))?.[1];
  const general = 'Use a form that bash 3.2 and the BSD tools also take.';
  return `${advice ?? general} If nobody works on a Mac, set \`platforms: [linux]\` in the policy.`;
}
