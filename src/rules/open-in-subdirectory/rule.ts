import { openingsUnder, whenDisplaced } from '../shared/fail-open.ts';
import { eachStartedHook } from '../shared/rule.ts';

const RELATIVE_PATH = [
  /(^|[\s"'(=<])(\.\/)?\.claude\//,
  /\bcwd\b|getcwd|\$PWD|\(pwd\)/,
  /(Path|open|readFileSync|existsSync|require)\(["'](\.\/)?\w[\w./-]*\.\w+["']|(-[fer]|<|cat|source) +["']?(\.\/)?\w[\w-]*[./]\w/,
];

export const openInSubdirectory = eachStartedHook((subject, evidence) => {
  const complaint = whenDisplaced('subdirectory', RELATIVE_PATH, subject, evidence);
  // The model changes directory at will, so this is no rare condition.
  const isRequired = openingsUnder('subdirectory', subject).some(({ outcome }) => outcome.required);
  return complaint && isRequired ? { ...complaint, severity: 'error' } : complaint;
});
