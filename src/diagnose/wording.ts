// What a hook's words suggest that it meant, in English and the languages that hooks are most often written in.
import type { HookSource } from '../hook-source/read.ts';

/** Words that say outright that a call is stopped. */
const BLOCK_WORDS = String.raw`
  block(ed)?\b blocking\b(?!\s(is|rule)) den(y|ied)\b refus reject forbid prohibited disallowed not\s(allowed|permitted) off.limits
  bloquead bloqué blockiert geblokkeerd gesperrt verboten verweigert interdit pro(h)?ibid denegad bloccat vietat
  заблок запрещ 禁止 拒否 拒绝 阻止 ブロック 차단 금지 🚫 ⛔ 🛑
`;

/** Any of these patterns, which are separated by white space. One in Latin letters has to start a word. */
function anyOf(patterns: string): RegExp {
  const each = patterns.trim().split(/\s+/);
  return new RegExp(each.map((pattern) => (/^[a-z(]/.test(pattern) ? `\\b${pattern}` : pattern)).join('|'), 'iu');
}

export const BLOCK = anyOf(BLOCK_WORDS);

/** The same words in a line of code, where they may be part of a name, as in `is_blocked`. */
export const BLOCK_IN_CODE = new RegExp(BLOCK.source.replaceAll('\\b', ''), BLOCK.flags);

export const NOT_A_BLOCK = /\b(not|non|un|nothing)[- ]?block|would (be |have )*(block|den)/i;

export const PROTECTED = anyOf(String.raw`protected\b`);

/** Goes with a block, but also with a remark. It counts only beside a failing exit code. */
export const OBJECTION = anyOf(`${PROTECTED.source} abort ❌`);

export const DANGER = anyOf('dangerous destructive');

/** Suggests something to do, and objects to nothing. */
export const REMINDER = anyOf(String.raw`
  (tip|hint|consider|reminder|remember|note|hinweis)\b (don.t|do\snot)\sforget
`);

export const WARNING = anyOf(String.raw`
  warn(ing|ung)?\b heads.up achtung attention avertissement advertencia aviso предупрежд 警告 注意 경고
`);

/** A line that calls itself advice, whatever follows. */
export const LABELLED_AS_ADVICE = /^\W*(warn|note|tip|hint|reminder)/im;

/** The tone of a warning, which a block can have too. */
export const CAUTION = anyOf(String.raw`(careful|caution|would)\b ⚠`);

/** Ends a hook, or one of its functions, with 2. */
export const EXIT_2 = /exit\w*\W{0,4}2\b|return \(?2\b/i;

/** Such as a promise's `reject`, and `rejectUnauthorized`. */
const PROGRAMMING_TERM = /\breject(?=[A-Z])|\breject(ed|s|ion)?(?![\w: ])/g;
const NOT_BLOCKING = /\b(no[nt]?|never|without)[- ]?blocking/gi;

/** Whether its source has a way to block. This picks the severity for a hook that was never seen to. */
export function looksLikeGuard({ text }: HookSource): boolean {
  return EXIT_2.test(text) || BLOCK.test(text.replace(PROGRAMMING_TERM, '').replace(NOT_BLOCKING, ''));
}
