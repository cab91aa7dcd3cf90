// The expected values were read from Apple's sources, which each of the model's scripts names.
import { expect, test } from 'vitest';
import { useMac } from './support.ts';

const mac = useMac();
const bash = (code) => mac.script(`#!/bin/bash\n${code}\n`);
const { raw } = String;

test.for([
  [raw`echo 'rm  -rf 12' | grep -cE '\brm\s+-\w+ \d+$'`, '1'],
  [raw`echo ab | grep -c 'x\|a\+b'`, '1'],
  [raw`echo ab | grep -cE -e x -e '(?:a)b'`, '1'],
  [raw`echo '(a|)' | grep -cF '(a|)'`, '1'],
  [raw`echo -P | grep -c -e -P; echo -P | grep -c -- -P`, '1\n1'],
  [raw`echo 'a|b' | grep -cE 'a\|b|[(|]|\(\|'`, '1'],
  [raw`echo a | grep -c ''`, '1'],
  [raw`echo 'a b' | sed -E 's/(a)[[:space:]]+(b)/\2\t\1/'`, 'b\ta'],
  [raw`echo 'a/b' | sed -n -e '/[/]/{s|/|\||;p;}' -e '$!d'`, 'a|b'],
  [raw`sed -e :a -e '$!N;s/\n/ /;ta' notes`, 'one two'],
  [`sed -e '1a\\' -e 'x}' -e '2d' notes; sed '1i\\\nnew\n2q' notes`, 'one\nx}\nnew\none\ntwo'],
  [raw`echo 'a b' | sed 's/[[:<:]]b/c/; y/a/x/'`, 'x c'],
  [`sed -i '' s/one/1/ notes; sed -i.bak s/two/2/ notes; cat notes; ls notes*`, '1\n2\nnotes\nnotes.bak'],
  ['sed -i -e s/one/1/ notes; cat notes', '1\ntwo'],
  [`stat -f '%z %N %Lp' notes; stat -f%z notes`, '8 notes 644\n8'],
  ['date -u -r 86400 +%F; date -u -r 86400 -v+1d -v-1H +%dT%H', '1970-01-02\n02T23'],
  [`date -ju -f '%Y-%m-%dT%H:%M:%SZ' 1970-01-02T00:00:00Z +%s`, '86400'],
  [`[ "$(date -I)" = "$(date +%F)" ] && date +%N | grep -cE '^[0-9]{9}$'`, '1'],
  ['printf a | md5; md5 -q -s a', '0cc175b9c0f1b6a831c399e269772661\n0cc175b9c0f1b6a831c399e269772661'],
  ['tail -r notes; tail -1 notes; head -n 1 notes', 'two\none\ntwo\none'],
  [`name=a args=b bash -c 'echo $name $args'; f() { echo c; }; export -f f; bash -c f`, 'a b\nc'],
  ['nproc 2>/dev/null || sysctl -n hw.ncpu | grep -c "^[1-9]"', '1'],
  ['PATH="$HOME"/bin:$PATH; echo "$PATH" | cut -d: -f1', '/home/dev/bin'],
  ['echo YQ== | base64 -D', 'a'],
  ['mktemp -t hook | grep -c /hook', '1'],
  ['uname; uname -s; echo "$OSTYPE"', 'Darwin\nDarwin\ndarwin25'],
  [': | xargs echo ran; echo a | xargs -r -n 1 echo -d', '-d a'],
  ['basename "$(realpath notes)"; basename "$(readlink -f notes)"; cut -d o -f 2 notes', 'notes\nnotes\nne'],
  ['PATH=/usr/bin:/bin; stat -f %z notes; /usr/bin/stat -f %z notes', '8\n8'],
  [`python3 -c 'import os; os.system("stat -f %z notes")'`, '8'],
])('%s works', async ([code, output]) => {
  const run = await bash(code);
  expect({ ...run, stdout: run.stdout.trim() }).toMatchObject({ stdout: output, stderr: '', exitCode: 0 });
  expect(run.unmodelled).toBeUndefined();
});

test.for([
  ['grep -qiP one notes', 2, 'grep -P'],
  ['grep -E "(one|)" notes', 2, 'grep (one|)'],
  ['grep -E "one(?!x)" notes', 2, 'grep one(?!x)'],
  ['sed -i s/a/b/ notes', 1, 'sed -i'],
  ['sed --version', 1, 'sed --version'],
  ["sed -n '1{p}' notes", 1, 'sed 1{p}'],
  ["sed '1a text' notes", 1, 'sed 1a text'],
  ['stat -c %Y notes', 1, 'stat -c'],
  ['date -d yesterday', 1, 'date -d'],
  ['date --iso-8601=seconds', 1, 'date --iso-8601'],
  ['head -n -1 notes', 1, 'head -n -1'],
  ['realpath -m notes', 1, 'realpath -m'],
  ['realpath absent', 1, 'realpath'],
  ['find . -printf %p', 1, 'find -printf'],
  ['xargs -d , echo', 1, 'xargs -d'],
  ['timeout 1 true', 127, 'timeout'],
])('%s fails', async ([code, exitCode, construct]) => {
  const run = await bash(code);
  expect(run).toMatchObject({ exitCode, stdout: '' });
  expect(run.differences?.[0]).toMatchObject({ kind: 'error', construct });
});

test.for([
  [raw`echo 'as b' | sed -E 's/\s+//'`, 'a b'],
  [raw`echo 'aa+' | sed 's/a\+/x/'`, 'ax'],
  [raw`echo 'top' | sed 's/^[ \t]*//'`, 'op'],
  [raw`echo a | sed 's/a/\U&/'`, 'Ua'],
  [raw`sed ':a;N;$!ba;s/\n/ /' notes`, 'one\ntwo'],
  [raw`echo a | grep -c 'a$\|b'`, '0'],
  [raw`r='^a\sb$'; [[ 'a b' =~ $r ]]; echo $?; [[ asb =~ $r ]]; echo $?`, '1\n0'],
  ['date -r 1 +%s%3N', '13N'],
])('%s means something else', async ([code, output]) => {
  const run = await bash(code);
  expect(run.stdout.trim()).toBe(output);
  expect(run.differences?.[0]?.kind).toBe('silent');
});

test.for(['date -v1d', 'stat -x notes', '[ -d /proc ]', 'ls -lO'])(
  '%s is not covered, and the run says so',
  async (code) => {
    expect((await bash(code)).unmodelled).toBeDefined();
  },
);

test('a difference in a sourced file has its place, and a syntax error there ends only that file', async () => {
  const run = await mac.script('#!/bin/bash\n. ./lib.sh\necho "status $?"\n', 'echo first\n\ntrue |& cat\necho last\n');
  expect(run).toMatchObject({
    stdout: 'first\nstatus 1\n',
    differences: [{ construct: '|&', file: 'lib.sh', line: 3 }],
  });
});

test('a check for a program is recorded once, and leaves nothing for later jobs', async () => {
  expect((await bash('command -v timeout')).differences).toMatchObject([{ kind: 'lookup', construct: 'timeout' }]);
  await bash('echo broken >"$(command -v uname)"');
  expect(await bash('uname')).toMatchObject({ stdout: 'Darwin\n' });
  expect((await bash('true')).differences).toBeUndefined();
  expect((await mac.onLinux('timeout 5 uname')).stdout).toBe('Linux\n');
});
