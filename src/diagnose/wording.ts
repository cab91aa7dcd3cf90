// What a hook's words suggest that it meant, in English and the languages that hooks are most often written in.

/** Any of these, which are set apart by white space. One in Latin letters has to start a word. */
function anyOf(patterns: string): RegExp {
  const each = patterns.trim().split(/\s+/);
  return new RegExp(each.map((pattern) => (/^[a-z(]/.test(pattern) ? `\\b${pattern}` : pattern)).join('|'), 'iu');
}

/** Says outright that the call is stopped. */
export const REFUSAL = anyOf(String.raw`
  block(ed)?\b blocking\b(?!\s(is|rule)) den(y|ied)\b refus reject forbid prohibited disallowed not\s(allowed|permitted) off.limits
  bloquead bloqué blockiert geblokkeerd gesperrt verboten verweigert interdit pro(h)?ibid denegad bloccat vietat
  заблок запрещ 禁止 拒否 拒绝 阻止 ブロック 차단 금지 🚫 ⛔ 🛑
`);

/** Goes with a refusal, but as well with a remark. It counts only beside a failing exit code. */
export const OBJECTION = anyOf(String.raw`protected\b abort ❌`);

export const NO_REFUSAL = /\b(not|non|un|nothing)[- ]?block|would (be |have )*(block|den)/i;

/** Suggests something to do, and objects to nothing. */
export const REMINDER = anyOf(String.raw`
  (tip|hint|consider|reminder|remember|note|hinweis)\b (don.t|do\snot)\sforget
`);

export const WARNING = anyOf(String.raw`
  warn(ing|ung)?\b heads.up achtung attention avertissement advertencia aviso предупрежд 警告 注意 경고
`);

/** The tone of a warning, which refusals take too. */
export const CAUTION = anyOf(String.raw`(careful|caution|would)\b ⚠`);
