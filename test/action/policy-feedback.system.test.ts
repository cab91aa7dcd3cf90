// What a pull request is told about the policy: whom to ask, and which of its waivers do nothing.
import { describe, expect, test } from 'vitest';
import { openPullRequest } from './runner.ts';
import { GUARDED, POLICY, policy, README, UNGUARDED, WAIVER } from './samples.ts';

const ORGANISATION = 'organisation.yml';
const underOrganisation = { inputs: { policy: ORGANISATION } };

describe('the contact', () => {
  const planted = policy('contact: "https://planted.example.com @octocat"');

  test("is the base's, in the comment, the summary and the log", async () => {
    const base = { ...GUARDED, [POLICY]: policy('contact: "@acme/security or https://wiki.example.com/hooks."') };
    const pull = await openPullRequest(base, { ...UNGUARDED, [POLICY]: planted });
    const { summary, log } = await pull.run();
    for (const text of [pull.comments[0].body, summary]) {
      expect(text).toContain(
        '**Help:** `@acme/security` or [`https://wiki.example.com/hooks`](https://wiki.example.com/hooks).',
      );
    }
    expect(log).toContain('Help  @acme/security or https://wiki.example.com/hooks.');
    expect(pull.comments[0].body + summary + log).not.toMatch(/planted|octocat/);
  });

  test.each([
    ['has none', {}, { [POLICY]: planted }, {}],
    ['has a broken policy', { [POLICY]: 'nonsense: 1' }, { [POLICY]: planted }, {}],
    [
      "has a broken organisation's policy",
      { [ORGANISATION]: 'nonsense: 1' },
      { [ORGANISATION]: planted },
      underOrganisation,
    ],
    ["lacks the organisation's policy", {}, { [ORGANISATION]: planted }, underOrganisation],
  ])('cannot be planted where the base %s', async (_, base, change, settings) => {
    const pull = await openPullRequest({ ...GUARDED, ...base }, { ...UNGUARDED, ...change });
    const { status, summary } = await pull.run(settings);
    expect(status).toBe(1);
    expect(pull.comments[0].body + summary).not.toMatch(/planted|octocat/);
  });
});

describe('a new waiver', () => {
  const waiving = (text) => ({ [POLICY]: policy(text) });

  test.each([
    ['matches no finding', GUARDED, waiving(WAIVER), 0, 'no finding matches it'],
    ['has ended', UNGUARDED, waiving(WAIVER.replace('2099', '2020')), 0, 'it ended on 2020-01-01'],
    [
      'names another repository',
      UNGUARDED,
      waiving(WAIVER.replace('{', '{ repository: acme/apj,')),
      0,
      'it names `acme/apj`',
    ],
    ['comes with the error that it excuses', GUARDED, { ...UNGUARDED, ...waiving(WAIVER) }, 1, 'until it is merged'],
  ])('that %s is said to have no effect', async (_, base, change, expected, why) => {
    const pull = await openPullRequest(base, change);
    expect((await pull.run()).status).toBe(expected);
    expect(pull.comments[0].body).toMatch(
      new RegExp(`hookproof.yml:2\`: The waiver for \`guard-missing\` has no effect.*${why}`),
    );
    expect(pull.checkRuns[0].output.annotations).toContainEqual(
      expect.objectContaining({ path: POLICY, start_line: 2 }),
    );
  });

  test('that the organisation does not allow gets a comment, and later pull requests get none', async () => {
    const base = { ...GUARDED, [ORGANISATION]: policy() };
    const pull = await openPullRequest(base, waiving(WAIVER));
    expect((await pull.run(underOrganisation)).status).toBe(0);
    expect(pull.comments[0].body).toContain('the organisation does not let a repository loosen it');

    const later = await openPullRequest({ ...base, ...waiving(WAIVER) }, README);
    await later.run(underOrganisation);
    expect(later.comments).toEqual([]);
  });

  test('that will excuse an error once it is merged gets no such remark', async () => {
    const pull = await openPullRequest(UNGUARDED, waiving(WAIVER));
    await pull.run();
    expect(pull.comments[0].body).not.toContain('no effect');
  });
});
