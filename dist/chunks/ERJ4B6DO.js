import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{a as Q,b as _,f as C,g as j}from"./UGHJ4EHX.js";import{a as q}from"./YSWXJDRY.js";import"./HRLCGMML.js";import"./VSDOF5Z5.js";import"./SGOUR36I.js";import{a as U}from"./QQLJEWDK.js";import{a as E,c as $}from"./M7GE4JNM.js";import{a as M,b as G}from"./ZBIYEXDB.js";import"./UZUM4AFQ.js";import"./ITC4TQOI.js";import"./CY4D6FKR.js";import{a as F}from"./745HMMHZ.js";import"./2PI46RX3.js";import"./3OCPGLZP.js";import"./QGCTRWES.js";import{V as D,X as I,Y as B}from"./HXX2OI5M.js";import{d as W}from"./OL3YRFIN.js";import"./YILILSMX.js";import"./FLUCGLST.js";import"./BZFC6UJZ.js";import{a as L}from"./A3YAMQXQ.js";import"./Z4UL2VAO.js";import"./ARDTGWKS.js";import"./FDK52DDC.js";import{f as N,g as R,h as O,i as K}from"./4BVLV2VE.js";import"./V7QHFA5S.js";import"./JB4CFSRJ.js";import{a as f}from"./3YA633HT.js";import"./EC76UWC6.js";import{c as y}from"./RNDWZKMU.js";import{a as g}from"./24TOURFU.js";import{a as P}from"./3CAJVAAM.js";import{b as k}from"./H7G6W5GR.js";import{a as S}from"./HXYG3JMO.js";import{e as H}from"./BSUOXH4R.js";import"./2VHAG53Z.js";import"./ZZ6SPPA3.js";import"./SVQPEHFI.js";import"./67LQEH2B.js";import"./XQ3JJIJU.js";var V=`# Save as .github/workflows/hookproof.yml, and make \`hookproof\` a required check.
name: hookproof

# No \`paths\` filter: a required check that does not start blocks the merge, and a hook may use any file.
on:
  pull_request:
  merge_group:

permissions:
  contents: read
  pull-requests: write # for the comment
  checks: write # for the check run

jobs:
  hookproof:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: hookproof/hookproof@v0
`;var z=`ISC License

Copyright (c) Lars Kappert

Permission to use, copy, modify, and/or distribute this software for any
purpose with or without fee is hereby granted, provided that the above
copyright notice and this permission notice appear in all copies.

THE SOFTWARE IS PROVIDED "AS IS" AND THE AUTHOR DISCLAIMS ALL WARRANTIES WITH
REGARD TO THIS SOFTWARE INCLUDING ALL IMPLIED WARRANTIES OF MERCHANTABILITY
AND FITNESS. IN NO EVENT SHALL THE AUTHOR BE LIABLE FOR ANY SPECIAL, DIRECT,
INDIRECT, OR CONSEQUENTIAL DAMAGES OR ANY DAMAGES WHATSOEVER RESULTING FROM
LOSS OF USE, DATA OR PROFITS, WHETHER IN AN ACTION OF CONTRACT, NEGLIGENCE OR
OTHER TORTIOUS ACTION, ARISING OUT OF OR IN CONNECTION WITH THE USE OR
PERFORMANCE OF THIS SOFTWARE.
`;var X=`"use strict";

// src/repair/guard/main.ts
var import_node_fs2 = require("node:fs");
var import_node_os = require("node:os");

// src/errors.ts
function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

// src/scenarios/types.ts
var GUARD_IDS = [
  "env-files",
  "destructive-commands",
  "git-history",
  "database",
  "cloud",
  "publish",
  "credentials",
  "self-protection"
];

// node_modules/unbash/dist/traversal.js
function forEachChild(node, callback) {
  switch (node.type) {
    case "Script":
    case "CompoundList":
    case "AndOr":
      for (const command of node.commands)
        callback(command);
      return;
    case "Statement":
      callback(node.command);
      return;
    case "Command":
      for (const child of node.prefix)
        callback(child);
      if (node.name)
        callback(node.name);
      for (const child of node.suffix)
        callback(child);
      return;
    case "Pipeline":
      for (const prefix of node.prefixes)
        callback(prefix);
      for (const command of node.commands)
        callback(command);
      return;
    case "Redirected":
      callback(node.command);
      for (const redirect of node.redirects)
        callback(redirect);
      return;
    case "If":
      callback(node.clause);
      callback(node.then);
      for (const branch of node.elif)
        callback(branch);
      if (node.else)
        callback(node.else);
      return;
    case "Elif":
      callback(node.clause);
      callback(node.then);
      return;
    case "For":
    case "Select":
      callback(node.name);
      if (node.wordlist)
        for (const word of node.wordlist)
          callback(word);
      callback(node.body);
      return;
    case "While":
      callback(node.clause);
      callback(node.body);
      return;
    case "Function":
    case "Coproc":
      if (node.name)
        callback(node.name);
      callback(node.body);
      return;
    case "Subshell":
    case "BraceGroup":
      callback(node.body);
      return;
    case "Case":
      callback(node.word);
      for (const item of node.items)
        callback(item);
      return;
    case "CaseItem":
      for (const pattern of node.pattern)
        callback(pattern);
      callback(node.body);
      return;
    case "ArithmeticFor": {
      const initialize = node.initialize;
      if (initialize)
        callback(initialize);
      const test = node.test;
      if (test)
        callback(test);
      const update = node.update;
      if (update)
        callback(update);
      callback(node.body);
      return;
    }
    case "Word":
    case "Glob":
    case "ArithmeticWord":
    case "HereDocBody":
    case "BraceExpansion":
    case "ExtendedGlob": {
      const parts = node.parts;
      if (parts)
        for (const part of parts)
          callback(part);
      return;
    }
    case "DoubleQuoted":
    case "LocaleString":
      for (const part of node.parts)
        callback(part);
      return;
    case "ParameterExpansion":
      if (node.index)
        callback(node.index);
      if (node.operation)
        callback(node.operation);
      return;
    case "Default":
    case "Remove":
    case "Transform":
      callback(node.operand);
      return;
    case "CaseModification":
      if (node.operand)
        callback(node.operand);
      return;
    case "Replace":
      callback(node.pattern);
      callback(node.replacement);
      return;
    case "Slice":
      callback(node.offset);
      if (node.length)
        callback(node.length);
      return;
    case "Assignment": {
      const index = node.index;
      if (index)
        callback(index);
      callback(node.value);
      return;
    }
    case "ArrayValue":
      for (const element of node.elements)
        callback(element);
      return;
    case "Redirect":
    case "HereString":
      if (node.descriptor)
        callback(node.descriptor);
      if (node.target)
        callback(node.target);
      return;
    case "HereDoc":
      if (node.descriptor)
        callback(node.descriptor);
      if (node.delimiter)
        callback(node.delimiter);
      callback(node.body);
      return;
    case "CommandExpansion":
    case "ProcessSubstitution":
    case "ArithmeticCommandExpansion": {
      const script = node.script;
      if (script)
        callback(script);
      return;
    }
    case "ArithmeticExpansion":
    case "ArithmeticCommand":
    case "ArithmeticGroup":
    case "TestCommand":
    case "TestGroup": {
      const expression = node.expression;
      if (expression)
        callback(expression);
      return;
    }
    case "ArithmeticBinary":
    case "TestBinary":
      callback(node.left);
      callback(node.right);
      return;
    case "ArithmeticUnary":
    case "TestUnary":
      callback(node.operand);
      return;
    case "ArithmeticTernary":
      callback(node.test);
      callback(node.consequent);
      callback(node.alternate);
      return;
    case "TestLogical":
      for (const operand of node.operands)
        callback(operand);
      return;
    case "TestNot":
      for (const negation of node.negations)
        callback(negation);
      callback(node.operand);
      return;
    case "Literal":
    case "SingleQuoted":
    case "AnsiCQuoted":
    case "SimpleExpansion":
    case "Names":
    case "Unknown":
    case "FileDescriptor":
    case "FileDescriptorVariable":
    case "HereDocDelimiter":
    case "Time":
    case "Negation":
      return;
    default: {
      const exhaustive = node;
      throw new TypeError(\`Unexpected syntax node: \${exhaustive}\`);
    }
  }
}

// node_modules/unbash/dist/ansi-c.js
function isOctal(code) {
  return code >= 48 && code <= 55;
}
function isHex(code) {
  return code >= 48 && code <= 57 || code >= 65 && code <= 70 || code >= 97 && code <= 102;
}
function unicodeEscape(point) {
  if (point <= 1114111)
    return String.fromCodePoint(point);
  if (point > 2147483647)
    return "";
  return "\\uFFFD".repeat(point < 2097152 ? 4 : point < 67108864 ? 5 : 6);
}
var utf8 = new TextDecoder("utf-8", { ignoreBOM: true });
function decodeBytes(bytes) {
  return utf8.decode(new Uint8Array(bytes));
}
function readByteEscape(source, pos, limit) {
  if (source.charCodeAt(pos) !== 92 || pos + 2 > limit)
    return void 0;
  const escaped = source.charCodeAt(pos + 1);
  const digitsStart = pos + 2;
  let end = digitsStart;
  if (escaped === 120) {
    if (digitsStart < limit && source.charCodeAt(digitsStart) === 123) {
      end++;
      while (end < limit && isHex(source.charCodeAt(end)))
        end++;
      const value = Number.parseInt(source.slice(Math.max(digitsStart + 1, end - 2), end) || "0", 16);
      return { value, end: end < limit && source.charCodeAt(end) === 125 ? end + 1 : end };
    }
    while (end < limit && end - digitsStart < 2 && isHex(source.charCodeAt(end)))
      end++;
    if (end === digitsStart)
      return void 0;
    return { value: Number.parseInt(source.slice(digitsStart, end), 16), end };
  }
  if (!isOctal(escaped))
    return void 0;
  while (end < limit && end - digitsStart < 2 && isOctal(source.charCodeAt(end)))
    end++;
  return { value: Number.parseInt(source.slice(pos + 1, end), 8) & 255, end };
}
function decodeAnsiCQuoted(source, start, limit) {
  let pos = start;
  let value = "";
  let bytes = [];
  let nul = -1;
  while (pos < limit && source.charCodeAt(pos) !== 39) {
    const escapeStart = pos;
    const byte = readByteEscape(source, pos, limit);
    if (byte && byte.value >= 128) {
      bytes.push(byte.value);
      pos = byte.end;
      continue;
    }
    if (bytes.length > 0) {
      value += decodeBytes(bytes);
      bytes = [];
    }
    if (byte) {
      if (byte.value === 0 && nul === -1)
        nul = value.length;
      value += String.fromCharCode(byte.value);
      pos = byte.end;
      continue;
    }
    if (source.charCodeAt(pos) !== 92 || pos + 1 >= limit) {
      const runStart = pos;
      while (pos < limit) {
        const code = source.charCodeAt(pos);
        if (code === 39 || code === 92 && pos + 1 < limit)
          break;
        pos++;
      }
      value += source.slice(runStart, pos);
      continue;
    }
    pos++;
    const escaped = source[pos++];
    switch (escaped) {
      case "a":
        value += "\\x07";
        break;
      case "b":
        value += "\\b";
        break;
      case "e":
      case "E":
        value += "\\x1B";
        break;
      case "f":
        value += "\\f";
        break;
      case "n":
        value += "\\n";
        break;
      case "r":
        value += "\\r";
        break;
      case "t":
        value += "	";
        break;
      case "v":
        value += "\\v";
        break;
      case "\\\\":
        value += "\\\\";
        break;
      case "'":
        value += "'";
        break;
      case '"':
        value += '"';
        break;
      case "?":
        value += "?";
        break;
      case "\\n":
        break;
      case "c": {
        const code = pos < limit ? source.charCodeAt(pos) : 39;
        if (code === 39) {
          value += source.slice(escapeStart, pos);
          break;
        }
        pos++;
        if (code === 92) {
          const pair = pos < limit && source.charCodeAt(pos) === 92;
          if (pair)
            pos++;
          value += "";
          if (!pair && pos < limit) {
            value += source[pos];
            pos++;
          }
          break;
        }
        const control = code === 63 ? 127 : code & 31;
        if (control === 0 && code < 128 && nul === -1)
          nul = value.length;
        value += String.fromCharCode(control);
        break;
      }
      case "u":
      case "U": {
        const digitsStart = pos;
        const maxDigits = escaped === "u" ? 4 : 8;
        while (pos < limit && pos - digitsStart < maxDigits && isHex(source.charCodeAt(pos)))
          pos++;
        if (pos === digitsStart) {
          value += \`\\\\\${escaped}\`;
          break;
        }
        const point = Number.parseInt(source.slice(digitsStart, pos), 16);
        if (point === 0 && nul === -1)
          nul = value.length;
        value += unicodeEscape(point);
        break;
      }
      default:
        value += \`\\\\\${escaped}\`;
        break;
    }
  }
  if (bytes.length > 0)
    value += decodeBytes(bytes);
  if (nul !== -1)
    value = value.slice(0, nul);
  const closed = pos < limit;
  if (closed)
    pos++;
  return { value, end: pos, closed };
}

// node_modules/unbash/dist/expansion.js
var ScriptExpansionImpl = class _ScriptExpansionImpl {
  static _resolveScript;
  type;
  pos;
  end;
  text;
  #window;
  #script = void 0;
  constructor(type, pos, end, text, window) {
    this.type = type;
    this.pos = pos;
    this.end = end;
    this.text = text;
    this.#window = window;
  }
  get script() {
    const window = this.#window;
    if (window !== void 0) {
      const script = _ScriptExpansionImpl._resolveScript(window.source, window.start, window.end, window.depth, window.parenBoundary, window.context);
      if (window.context === void 0)
        script.source = window.source;
      this.script = script;
    }
    return this.#script;
  }
  set script(script) {
    this.#script = script;
    this.#window = void 0;
  }
  toJSON() {
    return { type: this.type, pos: this.pos, end: this.end, text: this.text, script: this.script };
  }
};
var ProcessSubstitutionImpl = class extends ScriptExpansionImpl {
  operator;
  constructor(pos, end, text, operator, window) {
    super("ProcessSubstitution", pos, end, text, window);
    this.operator = operator;
  }
  toJSON() {
    return {
      type: this.type,
      pos: this.pos,
      end: this.end,
      text: this.text,
      operator: this.operator,
      script: this.script
    };
  }
};
var ArithmeticExpansionImpl = class _ArithmeticExpansionImpl {
  static _resolveExpression;
  type = "ArithmeticExpansion";
  pos;
  end;
  text;
  #window;
  #expression = void 0;
  constructor(pos, end, text, window) {
    this.pos = pos;
    this.end = end;
    this.text = text;
    this.#window = window;
  }
  get expression() {
    const window = this.#window;
    if (window !== void 0) {
      this.expression = _ArithmeticExpansionImpl._resolveExpression(window.body, window.offset, window.source, window.depth, window.context, window.depth + 1);
    }
    return this.#expression;
  }
  set expression(expression) {
    this.#expression = expression;
    this.#window = void 0;
  }
  toJSON() {
    return { type: this.type, pos: this.pos, end: this.end, text: this.text, expression: this.expression };
  }
};

// node_modules/unbash/dist/limits.js
var MAX_SYNTAX_NESTING = 256;

// node_modules/unbash/dist/word-value.js
function dequoteValue(parts) {
  let s = "";
  for (const c of parts)
    s += c.type === "Literal" ? c.value : c.text;
  return s;
}
function unescapeBareValue(text) {
  const first = text.indexOf("\\\\");
  if (first === -1)
    return text;
  let s = "";
  let start = 0;
  for (let i = first; i < text.length; i++) {
    if (text.charCodeAt(i) !== 92)
      continue;
    s += text.slice(start, i);
    i++;
    if (i >= text.length) {
      s += "\\\\";
      start = i;
      break;
    }
    if (text.charCodeAt(i) !== 10)
      s += text[i];
    start = i + 1;
  }
  return s + text.slice(start);
}
function continuedExpansionValue(text) {
  let pos = 1;
  while (text[pos] === "\\\\" && text[pos + 1] === "\\n")
    pos += 2;
  return pos === 1 || text[pos] !== "(" ? text : text[0] + text.slice(pos);
}
function wordPartsValue(parts) {
  let value = "";
  for (const part of parts) {
    switch (part.type) {
      case "Literal":
      case "Glob":
      case "SingleQuoted":
      case "AnsiCQuoted":
        value += part.value;
        break;
      case "DoubleQuoted":
      case "LocaleString":
        value += dequoteValue(part.parts);
        break;
      case "CommandExpansion":
        value += part.text[0] === "$" ? continuedExpansionValue(part.text) : part.text;
        break;
      case "ExtendedGlob":
        value += continuedExpansionValue(part.text);
        break;
      default:
        value += part.text;
        break;
    }
  }
  return value;
}

// node_modules/unbash/dist/word.js
var WordImpl = class {
  type = "Word";
  text;
  pos;
  end;
  #source;
  #resolver;
  #depth;
  #parts;
  #value = null;
  constructor(text, pos, end, source, resolver, depth = 0) {
    this.text = text;
    this.pos = pos;
    this.end = end;
    this.#source = source;
    this.#resolver = resolver;
    this.#depth = depth;
    this.#parts = resolver === void 0 ? void 0 : null;
  }
  get value() {
    if (this.#value === null) {
      const parts = this.#source === void 0 && this.#parts === null ? void 0 : this.parts;
      this.#value = parts ? wordPartsValue(parts) : unescapeBareValue(this.text);
    }
    return this.#value;
  }
  get parts() {
    if (this.#parts === null) {
      this.#parts = this.#resolver?.(this.#source ?? "", this, this.#depth) ?? void 0;
    }
    return this.#parts;
  }
  set parts(v) {
    this.#parts = v ?? void 0;
  }
  toJSON() {
    return { type: this.type, text: this.text, pos: this.pos, end: this.end, parts: this.parts, value: this.value };
  }
};

// node_modules/unbash/dist/substitution-context.js
function createSubstitutionContext(parent) {
  const boundaries = parent === void 0 ? void 0 : substitutionBoundaries(parent);
  const failures = parent === void 0 ? void 0 : substitutionFailures(parent);
  return { boundaries, failures, wordParts: void 0, embeddedParts: void 0, arrayParts: void 0 };
}
function substitutionBoundaries(context) {
  return context.boundaries ?? (context.boundaries = /* @__PURE__ */ new Map());
}
function substitutionFailures(context) {
  return context.failures ?? (context.failures = /* @__PURE__ */ new Map());
}

// node_modules/unbash/dist/chars.js
var CH_TAB = 9;
var CH_NL = 10;
var CH_SPACE = 32;
var CH_BANG = 33;
var CH_DQUOTE = 34;
var CH_HASH = 35;
var CH_DOLLAR = 36;
var CH_PERCENT = 37;
var CH_AMP = 38;
var CH_SQUOTE = 39;
var CH_LPAREN = 40;
var CH_RPAREN = 41;
var CH_STAR = 42;
var CH_PLUS = 43;
var CH_COMMA = 44;
var CH_DASH = 45;
var CH_DOT = 46;
var CH_SLASH = 47;
var CH_0 = 48;
var CH_9 = 57;
var CH_COLON = 58;
var CH_SEMI = 59;
var CH_LT = 60;
var CH_EQ = 61;
var CH_GT = 62;
var CH_QUESTION = 63;
var CH_AT = 64;
var CH_A = 65;
var CH_Z = 90;
var CH_LBRACKET = 91;
var CH_BACKSLASH = 92;
var CH_RBRACKET = 93;
var CH_CARET = 94;
var CH_UNDERSCORE = 95;
var CH_BACKTICK = 96;
var CH_a = 97;
var CH_z = 122;
var CH_LBRACE = 123;
var CH_PIPE = 124;
var CH_RBRACE = 125;
var CH_TILDE = 126;
function skipLineContinuations(source, pos, end) {
  while (pos + 1 < end && source.charCodeAt(pos) === CH_BACKSLASH && source.charCodeAt(pos + 1) === CH_NL)
    pos += 2;
  return pos;
}

// node_modules/unbash/dist/glob.js
function hasGlobCharacters(text) {
  return /[*?[]/.test(text);
}
var bracketSyntax = new Uint8Array(128);
bracketSyntax[CH_BANG] = 1;
bracketSyntax[CH_CARET] = 1;
bracketSyntax[CH_LBRACKET] = 1;
bracketSyntax[CH_RBRACKET] = 1;
bracketSyntax[CH_COLON] = 1;
bracketSyntax[CH_DOT] = 1;
bracketSyntax[CH_EQ] = 1;
bracketSyntax[CH_DASH] = 1;
bracketSyntax[CH_BACKSLASH] = 1;
function bracketEnds(source, start, end, parts, offset) {
  let close = end - 1;
  while (close > start && source.charCodeAt(close) !== CH_RBRACKET)
    close--;
  if (close === start)
    return null;
  const positions = [];
  const kinds = [];
  const members = [];
  let partIndex = 0;
  let symbols = false;
  for (let pos = start; pos < end; pos++) {
    while (parts && partIndex < parts.length && parts[partIndex].end <= pos + offset)
      partIndex++;
    const part = parts?.[partIndex];
    const tokenPos = pos;
    let kind = 0;
    if (part && part.pos <= pos + offset && part.type !== "Literal") {
      pos = part.end - offset - 1;
    } else {
      kind = source.charCodeAt(pos);
      if (kind === CH_BACKSLASH && pos + 1 < end && source.charCodeAt(pos + 1) === CH_NL) {
        pos++;
        continue;
      }
      if (kind >= 128 || !bracketSyntax[kind])
        kind = 0;
    }
    const last = kinds.length - 1;
    if (kind === 0 && last >= 0 && kinds[last] === 0) {
      members[last]++;
      continue;
    }
    if (last >= 0 && kinds[last] === CH_LBRACKET && (kind === CH_COLON || kind === CH_EQ || kind === CH_DOT)) {
      symbols = true;
    }
    positions.push(tokenPos);
    kinds.push(kind);
    members.push(1);
  }
  const count = kinds.length;
  let symbolEnd;
  if (symbols) {
    symbolEnd = new Int32Array(count).fill(-1);
    let close2 = -1;
    let colon = -1;
    let eq = -1;
    let dot = -1;
    for (let i = count - 1; i >= 0; i--) {
      const kind = kinds[i + 2];
      if (kind === CH_RBRACKET)
        close2 = i + 2;
      else if (kinds[i + 3] === CH_RBRACKET) {
        if (kind === CH_COLON)
          colon = i + 2;
        else if (kind === CH_EQ)
          eq = i + 2;
        else if (kind === CH_DOT)
          dot = i + 2;
      }
      if (kinds[i] !== CH_LBRACKET)
        continue;
      const type = kinds[i + 1];
      const found = type === CH_COLON ? colon : type === CH_EQ ? eq : type === CH_DOT ? dot : -1;
      if (found !== -1 && (type === CH_DOT || close2 === -1 || close2 > found))
        symbolEnd[i] = found + 2;
    }
  }
  const subBracket = (open) => symbolEnd === void 0 ? -1 : symbolEnd[open];
  const endFrom = new Int32Array(count + 2).fill(-1);
  const resume = (next, range) => {
    if (next >= count)
      return -1;
    if (range && kinds[next] === CH_DASH && next + 1 < count && kinds[next + 1] !== CH_RBRACKET) {
      let last = next + 1;
      if (kinds[last] === CH_BACKSLASH) {
        if (last + 1 >= count)
          return -1;
        last++;
      }
      let after = last + 1;
      if (kinds[last] === CH_LBRACKET && kinds[last + 1] === CH_DOT) {
        const symbol = subBracket(last);
        if (symbol !== -1)
          after = symbol;
      } else if (kinds[last] === 0 && members[last] > 1) {
        return endFrom[last];
      }
      if (after >= count)
        return -1;
      return kinds[after] === CH_RBRACKET ? after + 1 : endFrom[after];
    }
    return kinds[next] === CH_RBRACKET ? next + 1 : endFrom[next];
  };
  for (let t = count - 1; t >= 0; t--) {
    const kind = kinds[t];
    let after = t + 1;
    let range = true;
    if (kind === CH_BACKSLASH) {
      if (t + 1 >= count)
        continue;
      after = t + 2;
    } else if (kind === CH_LBRACKET) {
      const type = kinds[t + 1];
      if (type === CH_COLON || type === CH_EQ || type === CH_DOT) {
        const symbol = subBracket(t);
        if (symbol !== -1) {
          after = symbol;
          range = type === CH_DOT;
        }
      }
    }
    endFrom[t] = resume(after, range);
  }
  const ends = /* @__PURE__ */ new Map();
  for (let t = 0; t < count; t++) {
    if (kinds[t] !== CH_LBRACKET)
      continue;
    let first = t + 1;
    if (kinds[first] === CH_BANG || kinds[first] === CH_CARET)
      first++;
    if (first >= count)
      continue;
    const close2 = kinds[first] === CH_RBRACKET ? resume(first + 1, true) : endFrom[first];
    if (close2 !== -1)
      ends.set(positions[t], positions[close2 - 1] + 1);
  }
  return ends;
}
function appendRange(source, start, end, parts, index, offset, result) {
  while (start < end) {
    while (parts && index < parts.length && parts[index].end <= start + offset)
      index++;
    const part = parts?.[index];
    if (part && part.pos === start + offset && part.end <= end + offset) {
      result.push(part);
      start = part.end - offset;
      index++;
      continue;
    }
    const stop = part ? Math.min(end, (part.pos > start + offset ? part.pos : part.end) - offset) : end;
    const text = source.slice(start, stop);
    result.push({ type: "Literal", pos: start + offset, end: stop + offset, text, value: unescapeBareValue(text) });
    start = stop;
  }
  return index;
}
function parseGlobParts(source, start, end, parts, offset = 0) {
  let result;
  let brackets;
  let partIndex = 0;
  let emittedIndex = 0;
  let literalStart = start;
  for (let pos = start; pos < end; pos++) {
    while (parts && partIndex < parts.length && parts[partIndex].end <= pos + offset)
      partIndex++;
    const part = parts?.[partIndex];
    if (part && part.pos <= pos + offset && part.type !== "Literal") {
      pos = part.end - offset - 1;
      continue;
    }
    const character = source.charCodeAt(pos);
    if (character === CH_BACKSLASH) {
      pos++;
      continue;
    }
    let globEnd;
    if (character === CH_STAR || character === CH_QUESTION) {
      const limit = part ? Math.min(end, part.end - offset) : end;
      const next = skipLineContinuations(source, pos + 1, limit);
      if (next < limit && source.charCodeAt(next) === CH_LPAREN)
        continue;
      globEnd = pos + 1;
      if (character === CH_STAR) {
        while (globEnd < limit && source.charCodeAt(globEnd) === CH_STAR) {
          const next2 = skipLineContinuations(source, globEnd + 1, limit);
          if (next2 < limit && source.charCodeAt(next2) === CH_LPAREN)
            break;
          globEnd++;
        }
      }
    } else if (character === CH_LBRACKET) {
      if (brackets === void 0)
        brackets = bracketEnds(source, pos, end, parts, offset);
      const close = brackets?.get(pos);
      if (close === void 0)
        continue;
      globEnd = close;
    } else {
      continue;
    }
    if (!result)
      result = [];
    emittedIndex = appendRange(source, literalStart, pos, parts, emittedIndex, offset, result);
    const text = source.slice(pos, globEnd);
    let glob;
    if (character === CH_LBRACKET) {
      const interior = [];
      emittedIndex = appendRange(source, pos + 1, globEnd - 1, parts, emittedIndex, offset, interior);
      glob = {
        type: "Glob",
        kind: "bracket",
        pos: pos + offset,
        end: globEnd + offset,
        text,
        value: "[" + wordPartsValue(interior) + "]",
        parts: interior
      };
    } else {
      glob = {
        type: "Glob",
        kind: character === CH_STAR ? "star" : "question",
        pos: pos + offset,
        end: globEnd + offset,
        text,
        value: text,
        parts: void 0
      };
    }
    result.push(glob);
    literalStart = globEnd;
    pos = globEnd - 1;
  }
  if (!result)
    return parts ?? void 0;
  appendRange(source, literalStart, end, parts, emittedIndex, offset, result);
  return result;
}

// node_modules/unbash/dist/lexer.js
var Token = {
  Word: 0,
  Assignment: 1,
  Semi: 2,
  Newline: 3,
  Pipe: 4,
  And: 5,
  Or: 6,
  Amp: 7,
  LParen: 8,
  RParen: 9,
  LBrace: 10,
  RBrace: 11,
  Bang: 12,
  If: 13,
  Then: 14,
  Else: 15,
  Elif: 16,
  Fi: 17,
  Do: 18,
  Done: 19,
  For: 20,
  While: 21,
  Until: 22,
  In: 23,
  Case: 24,
  Esac: 25,
  Function: 26,
  DoubleSemi: 27,
  SemiAmp: 28,
  DoubleSemiAmp: 29,
  Select: 30,
  DblLBracket: 31,
  DblRBracket: 32,
  EOF: 33,
  ArithCmd: 34,
  Coproc: 35,
  Redirect: 36
};
var TokenValue = class {
  token = Token.EOF;
  // Materialized token value, or null for word tokens whose value has not been
  // requested yet (computed from [pos, end) on demand via the owning lexer).
  _value = "";
  _owner;
  pos = 0;
  end = 0;
  fileDescriptor = void 0;
  variableName = void 0;
  descriptorEnd = 0;
  delimiterQuoted = false;
  content = void 0;
  targetPos = 0;
  targetEnd = 0;
  assignmentOperatorPos = -1;
  // True when \`value\` is exactly the raw source span [pos, end) \u2014 lets consumers
  // reuse the string instead of slicing the source again.
  raw = false;
  // True when a word contains no quoting, escaped characters, or expansions.
  // Backslash-newline continuations preserve keyword eligibility.
  keywordEligible = false;
  constructor(owner = null) {
    this._owner = owner;
  }
  get value() {
    return this._value ?? (this._value = this._owner === null ? "" : this._owner._tokenValue(this.pos, this.end, this.raw));
  }
  set value(v) {
    this._value = v;
  }
  reset() {
    this.token = Token.EOF;
    this._value = "";
    this.pos = 0;
    this.end = 0;
    this.fileDescriptor = void 0;
    this.variableName = void 0;
    this.descriptorEnd = 0;
    this.delimiterQuoted = false;
    this.content = void 0;
    this.targetPos = 0;
    this.targetEnd = 0;
    this.assignmentOperatorPos = -1;
    this.raw = false;
    this.keywordEligible = false;
  }
  copyFrom(other) {
    this.token = other.token;
    this._value = other._value;
    this.pos = other.pos;
    this.end = other.end;
    this.fileDescriptor = other.fileDescriptor;
    this.variableName = other.variableName;
    this.descriptorEnd = other.descriptorEnd;
    this.delimiterQuoted = other.delimiterQuoted;
    this.content = other.content;
    this.targetPos = other.targetPos;
    this.targetEnd = other.targetEnd;
    this.assignmentOperatorPos = other.assignmentOperatorPos;
    this.raw = other.raw;
    this.keywordEligible = other.keywordEligible;
  }
};
var RESERVED_WORDS = /* @__PURE__ */ new Map([
  ["if", Token.If],
  ["then", Token.Then],
  ["else", Token.Else],
  ["elif", Token.Elif],
  ["fi", Token.Fi],
  ["do", Token.Do],
  ["done", Token.Done],
  ["for", Token.For],
  ["while", Token.While],
  ["until", Token.Until],
  ["in", Token.In],
  ["case", Token.Case],
  ["esac", Token.Esac],
  ["function", Token.Function],
  ["select", Token.Select],
  ["coproc", Token.Coproc],
  ["!", Token.Bang],
  ["{", Token.LBrace],
  ["}", Token.RBrace]
]);
var charType = new Uint8Array(128);
charType[CH_PIPE] = 1;
charType[CH_AMP] = 1;
charType[CH_SEMI] = 1;
charType[CH_LPAREN] = 1;
charType[CH_RPAREN] = 1;
charType[CH_LT] = 1;
charType[CH_GT] = 1;
charType[CH_SPACE] = 1;
charType[CH_TAB] = 1;
charType[CH_NL] = 1;
charType[CH_BACKSLASH] = 2;
charType[CH_SQUOTE] = 2;
charType[CH_DQUOTE] = 2;
charType[CH_DOLLAR] = 2;
charType[CH_BACKTICK] = 2;
charType[CH_LBRACE] = 2;
function skipBlanks(source, pos, end) {
  while (pos < end) {
    const ch = source.charCodeAt(pos);
    if (ch === CH_SPACE || ch === CH_TAB)
      pos++;
    else if (ch === CH_BACKSLASH && pos + 1 < end && source.charCodeAt(pos + 1) === CH_NL)
      pos += 2;
    else
      break;
  }
  return pos;
}
function isMetachar(ch) {
  return ch < 128 && (charType[ch] & 1) !== 0;
}
function opensCaseStatement(src, pos, end) {
  let p = skipLineContinuations(src, pos, end);
  if (p < end && !isMetachar(src.charCodeAt(p)))
    return false;
  const subject = p = skipBlanks(src, p, end);
  while (p < end && (src.charCodeAt(p) >= 128 || charType[src.charCodeAt(p)] === 0))
    p++;
  if (p >= end)
    return true;
  const next = src.charCodeAt(p);
  if (next === CH_SEMI || next === CH_AMP || next === CH_PIPE || next === CH_RPAREN)
    return false;
  if (p === subject)
    return next !== CH_NL;
  if (next !== CH_SPACE && next !== CH_TAB && next !== CH_NL)
    return true;
  for (p = skipBlanks(src, p, end); p < end && src.charCodeAt(p) === CH_NL; )
    p = skipBlanks(src, p + 1, end);
  if (p >= end || src.charCodeAt(p) === CH_HASH)
    return true;
  const after = skipLineContinuations(src, p + 2, end);
  return src.startsWith("in", p) && (after >= end || isMetachar(src.charCodeAt(after)));
}
var arithmeticWordDelimiter = new Uint8Array(128);
for (const ch of [
  CH_TAB,
  CH_NL,
  CH_SPACE,
  CH_BANG,
  CH_PERCENT,
  CH_AMP,
  CH_LPAREN,
  CH_RPAREN,
  CH_STAR,
  CH_PLUS,
  CH_COMMA,
  CH_DASH,
  CH_SLASH,
  CH_COLON,
  CH_LT,
  CH_EQ,
  CH_GT,
  CH_QUESTION,
  CH_CARET,
  CH_PIPE
]) {
  arithmeticWordDelimiter[ch] = 1;
}
function hasEmbeddedWordStructure(source, start, end) {
  for (let pos = start; pos < end; pos++) {
    const ch = source.charCodeAt(pos);
    if (ch === CH_BACKSLASH || ch === CH_SQUOTE || ch === CH_DQUOTE || ch === CH_DOLLAR || ch === CH_BACKTICK || (ch === CH_LT || ch === CH_GT) && pos + 1 < end && source.charCodeAt(pos + 1) === CH_LPAREN) {
      return true;
    }
  }
  return false;
}
function findUnnested(s, target, pairTernaries = false, findNestedEnd) {
  let depth = 0;
  let ternaryDepth = 0;
  for (let i = 0; i < s.length; i++) {
    const c = s.charCodeAt(i);
    if (c === CH_BACKSLASH) {
      i++;
      continue;
    }
    if (c === CH_LBRACE) {
      depth++;
      continue;
    }
    if (c === CH_RBRACE) {
      if (depth > 0)
        depth--;
      continue;
    }
    if (c === CH_SQUOTE) {
      i++;
      while (i < s.length && s.charCodeAt(i) !== CH_SQUOTE)
        i++;
      continue;
    }
    if (c === CH_DQUOTE) {
      i++;
      while (i < s.length) {
        const quoted = s.charCodeAt(i);
        if (quoted === CH_DQUOTE)
          break;
        if (quoted === CH_BACKSLASH) {
          i += 2;
          continue;
        }
        const nestedEnd2 = findNestedEnd?.(i, true) ?? i;
        if (nestedEnd2 > i) {
          i = nestedEnd2;
          continue;
        }
        i++;
      }
      continue;
    }
    const nestedEnd = findNestedEnd?.(i, false) ?? i;
    if (nestedEnd > i) {
      i = nestedEnd - 1;
      continue;
    }
    if (pairTernaries && depth === 0) {
      if (c === CH_QUESTION) {
        ternaryDepth++;
        continue;
      }
      if (c === CH_COLON && ternaryDepth > 0) {
        ternaryDepth--;
        continue;
      }
    }
    if (c === target && depth === 0)
      return i;
  }
  return -1;
}
var isIdChar = new Uint8Array(128);
for (let i = CH_a; i <= CH_z; i++)
  isIdChar[i] = 3;
for (let i = CH_A; i <= CH_Z; i++)
  isIdChar[i] = 3;
for (let i = CH_0; i <= CH_9; i++)
  isIdChar[i] = 2;
isIdChar[CH_UNDERSCORE] = 3;
var extglobPrefix = new Uint8Array(128);
extglobPrefix[CH_QUESTION] = 1;
extglobPrefix[CH_AT] = 1;
extglobPrefix[CH_STAR] = 1;
extglobPrefix[CH_PLUS] = 1;
extglobPrefix[CH_BANG] = 1;
extglobPrefix[CH_EQ] = 1;
function isExtglobOpen(prefix) {
  return prefix < 128 && prefix !== CH_EQ && extglobPrefix[prefix] === 1;
}
var extglobOp = {
  [CH_QUESTION]: "?",
  [CH_AT]: "@",
  [CH_STAR]: "*",
  [CH_PLUS]: "+",
  [CH_BANG]: "!"
};
function isDQChild(p) {
  const t = p.type;
  return t === "Literal" || t === "SimpleExpansion" || t === "ParameterExpansion" || t === "CommandExpansion" || t === "ArithmeticExpansion";
}
function isAllDigitsRange(src, start, end) {
  for (let i = start; i < end; i++) {
    const c = src.charCodeAt(i);
    if (c < CH_0 || c > CH_9)
      return false;
  }
  return end > start;
}
var ASSIGNMENT_INVALID = -1;
var ASSIGNMENT_NAME_START = 0;
var ASSIGNMENT_NAME = 1;
var ASSIGNMENT_AFTER_INDEX = 2;
var ASSIGNMENT_AFTER_PLUS = 3;
var ASSIGNMENT_INDEX_BASE = 4;
function joinWordParts(head, tail) {
  const last = head[head.length - 1];
  const first = tail[0];
  let start = 0;
  if (last?.type === "Literal" && first?.type === "Literal" && last.end === first.pos) {
    head[head.length - 1] = {
      type: "Literal",
      pos: last.pos,
      end: first.end,
      text: last.text + first.text,
      value: last.value + first.value
    };
    start = 1;
  }
  for (let i = start; i < tail.length; i++)
    head.push(tail[i]);
  return head;
}
function isMatchedAssignment(state) {
  return state < ASSIGNMENT_INVALID;
}
function assignmentOperatorPos(state) {
  return -state - 2;
}
function scanAssignmentPrefix(src, start, end, initialState) {
  let state = initialState;
  for (let i = start; i < end && state >= 0; i++) {
    const c = src.charCodeAt(i);
    if (state >= ASSIGNMENT_INDEX_BASE) {
      if (c === CH_LBRACKET)
        state++;
      else if (c === CH_RBRACKET && --state === ASSIGNMENT_INDEX_BASE)
        state = ASSIGNMENT_AFTER_INDEX;
    } else if (state === ASSIGNMENT_NAME_START) {
      state = c < 128 && isIdChar[c] & 1 ? ASSIGNMENT_NAME : ASSIGNMENT_INVALID;
    } else if (state === ASSIGNMENT_NAME) {
      if (c < 128 && isIdChar[c] & 2)
        continue;
      if (c === CH_LBRACKET)
        state = ASSIGNMENT_INDEX_BASE + 1;
      else if (c === CH_PLUS)
        state = ASSIGNMENT_AFTER_PLUS;
      else
        state = c === CH_EQ ? -i - 2 : ASSIGNMENT_INVALID;
    } else if (state === ASSIGNMENT_AFTER_INDEX) {
      if (c === CH_PLUS)
        state = ASSIGNMENT_AFTER_PLUS;
      else
        state = c === CH_EQ ? -i - 2 : ASSIGNMENT_INVALID;
    } else {
      state = c === CH_EQ ? -i - 2 : ASSIGNMENT_INVALID;
    }
  }
  return state;
}
function setToken(out, token, value, pos = 0, end = 0) {
  out.token = token;
  out._value = value;
  out.pos = pos;
  out.end = end;
  out.fileDescriptor = void 0;
  out.variableName = void 0;
  out.descriptorEnd = 0;
  out.delimiterQuoted = false;
  out.content = void 0;
  out.assignmentOperatorPos = -1;
  out.raw = false;
  out.keywordEligible = false;
}
function setSpanToken(out, token, pos, end, raw) {
  out.token = token;
  out._value = null;
  out.pos = pos;
  out.end = end;
  out.fileDescriptor = void 0;
  out.variableName = void 0;
  out.descriptorEnd = 0;
  out.delimiterQuoted = false;
  out.content = void 0;
  out.assignmentOperatorPos = -1;
  out.raw = raw;
  out.keywordEligible = false;
}
function matchReservedWord(src, start, len) {
  switch (src.charCodeAt(start)) {
    case CH_BANG:
      return len === 1 ? Token.Bang : void 0;
    case CH_LBRACE:
      return len === 1 ? Token.LBrace : void 0;
    case CH_RBRACE:
      return len === 1 ? Token.RBrace : void 0;
    case 105: {
      if (len !== 2)
        return void 0;
      const c = src.charCodeAt(start + 1);
      return c === 102 ? Token.If : c === 110 ? Token.In : void 0;
    }
    case 102:
      if (len === 2)
        return src.charCodeAt(start + 1) === 105 ? Token.Fi : void 0;
      if (len === 3)
        return src.startsWith("for", start) ? Token.For : void 0;
      if (len === 8)
        return src.startsWith("function", start) ? Token.Function : void 0;
      return void 0;
    case 116:
      return len === 4 && src.startsWith("then", start) ? Token.Then : void 0;
    case 101:
      if (len !== 4)
        return void 0;
      if (src.startsWith("else", start))
        return Token.Else;
      if (src.startsWith("elif", start))
        return Token.Elif;
      if (src.startsWith("esac", start))
        return Token.Esac;
      return void 0;
    case 100:
      if (len === 2)
        return src.charCodeAt(start + 1) === 111 ? Token.Do : void 0;
      if (len === 4)
        return src.startsWith("done", start) ? Token.Done : void 0;
      return void 0;
    case 99:
      if (len === 4)
        return src.startsWith("case", start) ? Token.Case : void 0;
      if (len === 6)
        return src.startsWith("coproc", start) ? Token.Coproc : void 0;
      return void 0;
    case 119:
      return len === 5 && src.startsWith("while", start) ? Token.While : void 0;
    case 117:
      return len === 5 && src.startsWith("until", start) ? Token.Until : void 0;
    case 115:
      return len === 6 && src.startsWith("select", start) ? Token.Select : void 0;
    default:
      return void 0;
  }
}
var LexContext = {
  Normal: 0,
  CommandStart: 1,
  TestMode: 2,
  // After a prefix element: assignments still recognized, reserved words not.
  CommandPrefix: 3,
  // Assignment arguments retain ordinary word boundaries inside subscripts.
  Declaration: 4,
  ArrayElement: 5,
  FunctionName: 6,
  CasePattern: 7,
  // Arguments of eval and let: ordinary words, but \`name=(\u2026)\` keeps its array value as in Bash.
  EvalArgument: 8
};
function isBraceCommandOpener(after) {
  return after === CH_SPACE || after === CH_TAB || after === CH_NL || after === CH_PIPE;
}
var Lexer = class _Lexer {
  static _findSubstitutionEnd;
  src;
  srcEnd;
  parenBoundary;
  pos;
  current;
  nextState;
  hasPeek;
  pendingHereDocs;
  substitutionContext;
  _errors = null;
  _buildParts = false;
  // Build processed text while scanning. Off on the normal token path (values
  // materialize lazily); on for redirect targets, heredoc delimiters, arithmetic
  // command bodies, and bounded value re-lexes. _buildParts implies it.
  _buildValue = false;
  // Nesting depth of the window being lexed (enclosing sub-fields plus substitution
  // scripts), sharing the MAX_SYNTAX_NESTING budget across lazily created lexers.
  _nestingDepth = 0;
  // \`start\`/\`end\` bound the lexer to a window of \`src\` so substitution scripts can be
  // parsed in place against the original source \u2014 every position is then absolute, with
  // no slicing or re-basing. Defaults cover the whole string (the common top-level parse).
  constructor(src, start = 0, end = src.length, parenBoundary = false, context = createSubstitutionContext()) {
    this.src = src;
    this.srcEnd = end;
    this.parenBoundary = parenBoundary;
    this.pos = start;
    this.current = new TokenValue(this);
    this.nextState = new TokenValue(this);
    this.hasPeek = false;
    this.pendingHereDocs = null;
    this.substitutionContext = context;
    if (start === 0 && src.charCodeAt(0) === CH_HASH && src.charCodeAt(1) === CH_BANG) {
      const nl = src.indexOf("\\n");
      this.pos = nl === -1 ? this.srcEnd : nl + 1;
    }
  }
  getSource() {
    return this.src;
  }
  // Fresh window sharing source, depth and substitution context; tokens, errors, heredocs and build flags reset.
  fork(start, end, parenBoundary = false) {
    const lexer = new _Lexer(this.src, start, end, parenBoundary, this.substitutionContext);
    lexer._nestingDepth = this._nestingDepth;
    return lexer;
  }
  getSubstitutionContext() {
    return this.substitutionContext;
  }
  get errors() {
    return this._errors ?? (this._errors = []);
  }
  // A substitution's script parses lazily, one level below the window it was found in, in
  // place over \`inner\` at \`start\`, sharing this scan's substitution boundaries.
  commandExpansion(pos, text, start, inner, parenBoundary = false) {
    const window = this.scriptWindow(this.src, start, start + inner.length, parenBoundary);
    return new ScriptExpansionImpl("CommandExpansion", pos, this.pos, text, window);
  }
  // Escaped backticks rebuild \`inner\` with the escapes removed, so it is no longer a verbatim
  // substring of the source: that script parses the decoded body as its own source.
  decodedCommandExpansion(pos, text, inner) {
    const window = this.scriptWindow(inner, 0, inner.length, false, true);
    return new ScriptExpansionImpl("CommandExpansion", pos, this.pos, text, window);
  }
  processSubstitution(pos, text, operator, inner) {
    const window = this.scriptWindow(this.src, pos + 2, pos + 2 + inner.length, !this._unbalanced);
    return new ProcessSubstitutionImpl(pos, this.pos, text, operator, window);
  }
  // Past the nesting budget the part gets no window, so lazy materialization bottoms out.
  scriptWindow(source, start, end, parenBoundary, decoded = false) {
    if (this._nestingDepth > MAX_SYNTAX_NESTING)
      return void 0;
    const context = decoded ? void 0 : this.substitutionContext;
    return { source, start, end, depth: this._nestingDepth + 1, parenBoundary, context };
  }
  getPos() {
    return this.pos;
  }
  findSubstitutionEnd(start, end, depth = this._nestingDepth + 1) {
    if (_Lexer._findSubstitutionEnd === void 0)
      return -1;
    return _Lexer._findSubstitutionEnd(this.src, start, end, depth, this.substitutionContext);
  }
  /** Materialize a word token's value: raw spans slice directly, others re-lex the span. */
  _tokenValue(pos, end, raw) {
    return raw ? this.src.slice(pos, end) : this.wordValueOf(pos, end);
  }
  // Re-lex [start, end) in value mode to produce the processed word text. Bounded
  // to the span, so every expansion the original scan consumed closes within it.
  // Errors were already reported by the original scan; suppress duplicates.
  wordValueOf(start, end) {
    const savedPos = this.pos;
    const savedEnd = this.srcEnd;
    const savedBracketWindow = this._bracketWindow;
    const savedArithmeticBracketWindow = this._arithmeticBracketWindow;
    const savedBuildValue = this._buildValue;
    const savedUnbalanced = this._unbalanced;
    const errorCount = this._errors === null ? 0 : this._errors.length;
    this.pos = start;
    this.srcEnd = end;
    this._buildValue = true;
    this.readWordText();
    if (this.pos < end && this._wordAssignmentState !== void 0 && this._wordAssignmentState >= ASSIGNMENT_INDEX_BASE) {
      this.pos = start;
      this.readWordText(true);
    }
    const value = this._wordText;
    this.pos = savedPos;
    this.srcEnd = savedEnd;
    this._bracketWindow = savedBracketWindow;
    this._arithmeticBracketWindow = savedArithmeticBracketWindow;
    this._buildValue = savedBuildValue;
    this._unbalanced = savedUnbalanced;
    if (this._errors !== null)
      this._errors.length = errorCount;
    return value;
  }
  /** Find the closing bracket for a shell subscript, ignoring brackets inside nested shell syntax. */
  findClosingBracket(start, end = this.srcEnd) {
    const limit = Math.min(end, this.srcEnd);
    let window = this._bracketWindow;
    if (!window || window.limit !== limit) {
      window = { limit, depth: this._nestingDepth, last: this.src.lastIndexOf("]", limit - 1) };
      this._bracketWindow = window;
    }
    if (start > window.last)
      return -1;
    if (window.depth !== this._nestingDepth) {
      window = { limit, depth: this._nestingDepth, last: window.last };
      this._bracketWindow = window;
    }
    if (window.failed?.has(start))
      return -1;
    const unmatched = [];
    const close = this.findClosingShellDelimiter(start, end, CH_RBRACKET, false, true, unmatched);
    if (close === -1) {
      const failed = window.failed ?? (window.failed = /* @__PURE__ */ new Set());
      for (const starts of unmatched)
        for (const pos of starts)
          failed.add(pos);
    }
    return close;
  }
  /** Find the closing bracket of \`$[ \u2026 ]\`, which unlike a subscript does not recurse into \`\${ }\`. */
  findClosingArithmeticBracket(start, end = this.srcEnd) {
    const limit = Math.min(end, this.srcEnd);
    let window = this._arithmeticBracketWindow;
    if (!window || window.end !== limit || window.depth !== this._nestingDepth) {
      window = { end: limit, depth: this._nestingDepth, failed: /* @__PURE__ */ new Set() };
      this._arithmeticBracketWindow = window;
    }
    if (window.failed.has(start))
      return -1;
    return this.findClosingShellDelimiter(start, end, CH_RBRACKET, false, false, void 0, window.failed);
  }
  /** Find the closing brace for a parameter expansion, ignoring braces inside nested shell syntax. */
  findClosingBrace(start, end = this.srcEnd) {
    return this.findClosingShellDelimiter(start, end, CH_RBRACE);
  }
  /** Find the closing parenthesis for a shell substitution using the command-aware scanner. */
  findClosingParenthesis(start, end = this.srcEnd) {
    const savedPos = this.pos;
    const savedEnd = this.srcEnd;
    const savedBracketWindow = this._bracketWindow;
    const savedArithmeticBracketWindow = this._arithmeticBracketWindow;
    const savedUnbalanced = this._unbalanced;
    this.pos = start;
    this.srcEnd = Math.min(end, this.srcEnd);
    this.extractBalanced();
    const close = this._unbalanced ? -1 : this.pos - 1;
    this.pos = savedPos;
    this.srcEnd = savedEnd;
    this._bracketWindow = savedBracketWindow;
    this._arithmeticBracketWindow = savedArithmeticBracketWindow;
    this._unbalanced = savedUnbalanced;
    return close;
  }
  /** Find the end of one arithmetic expansion using the canonical lexer scanner. */
  findArithmeticExpansionEnd(start, end = this.srcEnd) {
    const scanner = this.fork(start, end);
    scanner.pos = start + 1;
    scanner.scanArithmeticBody();
    return scanner.pos;
  }
  /** Find the end of one shell-expanded arithmetic word using the canonical lexer scanners. */
  findArithmeticWordEnd(start, end = this.srcEnd) {
    const scanner = this.fork(start, end);
    scanner.pos = start;
    return scanner.scanArithmeticWordEnd();
  }
  scanArithmeticWordEnd() {
    while (this.pos < this.srcEnd) {
      const ch = this.src.charCodeAt(this.pos);
      if (ch === CH_DOLLAR) {
        this.readDollar();
        continue;
      }
      if (ch === CH_BACKTICK) {
        this.readBacktickExpansion();
        continue;
      }
      if (ch === CH_SQUOTE) {
        this.pos++;
        this.skipSQ();
        continue;
      }
      if (ch === CH_DQUOTE) {
        this.pos++;
        this.skipDQ();
        continue;
      }
      if (ch === CH_BACKSLASH) {
        this.pos += 2;
        continue;
      }
      if (ch === CH_LBRACKET) {
        const close = this.findClosingBracket(this.pos + 1);
        if (close !== -1) {
          this.pos = close + 1;
          continue;
        }
      }
      if ((ch === CH_LT || ch === CH_GT) && this.src.charCodeAt(this.pos + 1) === CH_LPAREN) {
        this.pos += 2;
        this.extractBalanced();
        continue;
      }
      if (ch < 128 && arithmeticWordDelimiter[ch])
        break;
      this.pos++;
    }
    return this.pos;
  }
  // Bash ends an extglob group at the \`)\` that balances it, counting parentheses as written: only
  // quotes and backslashes are opaque, so a \`)\` inside \`\${\u2026}\`, \`$(\u2026)\` or \`<(\u2026)\` can close the group.
  findExtglobEnd(start) {
    const src = this.src;
    const len = this.srcEnd;
    const savedPos = this.pos;
    const savedUnbalanced = this._unbalanced;
    let depth = 1;
    let pos = start;
    while (pos < len) {
      const ch = src.charCodeAt(pos);
      if (ch === CH_RPAREN && --depth === 0)
        break;
      if (ch === CH_LPAREN)
        depth++;
      if (ch === CH_BACKSLASH) {
        pos += 2;
      } else if (ch === CH_SQUOTE || ch === CH_DQUOTE) {
        this.pos = pos + 1;
        if (ch === CH_SQUOTE)
          this.skipSQ();
        else
          this.skipDQ();
        pos = this.pos;
      } else if (ch === CH_BACKTICK) {
        pos++;
        while (pos < len && src.charCodeAt(pos) !== CH_BACKTICK)
          pos += src.charCodeAt(pos) === CH_BACKSLASH ? 2 : 1;
        pos++;
      } else if (ch === CH_DOLLAR && src.charCodeAt(pos + 1) === CH_SQUOTE) {
        pos = decodeAnsiCQuoted(src, pos + 2, len).end;
      } else {
        pos += ch === CH_DOLLAR && src.charCodeAt(pos + 1) === CH_DOLLAR ? 2 : 1;
      }
    }
    this.pos = savedPos;
    this._unbalanced = savedUnbalanced;
    return pos < len ? pos : -1;
  }
  // Only array assignment bodies take comments and leading \`[\` subscripts and reject operators.
  findClosingShellDelimiter(start, end, closing, array = false, braces = true, bracketStarts, failedBrackets) {
    const savedPos = this.pos;
    const savedEnd = this.srcEnd;
    const savedBracketWindow = this._bracketWindow;
    const savedArithmeticBracketWindow = this._arithmeticBracketWindow;
    const savedUnbalanced = this._unbalanced;
    this.srcEnd = Math.min(end, this.srcEnd);
    const delimiters = [closing];
    bracketStarts?.push([]);
    const failedStarts = failedBrackets ? [start] : void 0;
    let pos = start;
    let wordStart = true;
    let invalid = -1;
    while (pos < this.srcEnd) {
      const expected = delimiters[delimiters.length - 1];
      if (bracketStarts && expected === CH_RBRACKET)
        bracketStarts[bracketStarts.length - 1].push(pos);
      const ch = this.src.charCodeAt(pos);
      if (ch === CH_BACKSLASH) {
        if (pos + 1 < this.srcEnd && this.src.charCodeAt(pos + 1) !== CH_NL)
          wordStart = false;
        pos += 2;
        continue;
      }
      if (ch === CH_HASH && array && delimiters.length === 1 && wordStart) {
        while (pos < this.srcEnd && this.src.charCodeAt(pos) !== CH_NL)
          pos++;
        continue;
      }
      if (ch === CH_SQUOTE) {
        this.pos = pos + 1;
        this.skipSQ();
        pos = this.pos;
        wordStart = false;
        continue;
      }
      if (ch === CH_DQUOTE) {
        this.pos = pos + 1;
        this.skipDQ();
        pos = this.pos;
        wordStart = false;
        continue;
      }
      if (ch === CH_BACKTICK) {
        pos++;
        while (pos < this.srcEnd && this.src.charCodeAt(pos) !== CH_BACKTICK) {
          if (this.src.charCodeAt(pos) === CH_BACKSLASH)
            pos++;
          pos++;
        }
        if (pos < this.srcEnd)
          pos++;
        wordStart = false;
        continue;
      }
      if (ch === CH_DOLLAR && pos + 1 < this.srcEnd && this.src.charCodeAt(pos + 1) === CH_LPAREN || (ch === CH_LT || ch === CH_GT) && pos + 1 < this.srcEnd && this.src.charCodeAt(pos + 1) === CH_LPAREN) {
        this.pos = pos + 2;
        this.extractBalanced();
        pos = this.pos;
        wordStart = false;
        continue;
      }
      if (ch === CH_DOLLAR && pos + 1 < this.srcEnd) {
        const after = this.src.charCodeAt(pos + 1);
        if (after === CH_SQUOTE) {
          pos = decodeAnsiCQuoted(this.src, pos + 2, this.srcEnd).end;
          wordStart = false;
          continue;
        }
        if (after === CH_DOLLAR) {
          pos += 2;
          wordStart = false;
          continue;
        }
        if (after === CH_LBRACE && braces) {
          delimiters.push(CH_RBRACE);
          bracketStarts?.push([]);
          pos += 2;
          wordStart = false;
          continue;
        }
      }
      if (array && delimiters.length === 1) {
        if (ch === CH_LBRACKET && wordStart) {
          delimiters.push(CH_RBRACKET);
          bracketStarts?.push([]);
        } else if (invalid === -1 && (ch === CH_SEMI || ch === CH_AMP || ch === CH_PIPE || ch === CH_LT || ch === CH_GT || ch === CH_LPAREN && !isExtglobOpen(this.src.charCodeAt(pos - 1)))) {
          invalid = pos;
        }
      }
      if (expected === CH_RBRACKET && ch === CH_LBRACKET) {
        delimiters.push(CH_RBRACKET);
        bracketStarts?.push([]);
        failedStarts?.push(pos + 1);
      } else if (expected === CH_RPAREN && ch === CH_LPAREN) {
        delimiters.push(CH_RPAREN);
        bracketStarts?.push([]);
      } else if (ch === expected) {
        delimiters.pop();
        failedStarts?.pop();
        bracketStarts?.pop();
        if (delimiters.length === 0) {
          this.pos = savedPos;
          this.srcEnd = savedEnd;
          this._bracketWindow = savedBracketWindow;
          this._arithmeticBracketWindow = savedArithmeticBracketWindow;
          this._unbalanced = savedUnbalanced;
          if (invalid !== -1)
            this.errors.push({ message: \`unexpected '\${this.src[invalid]}' in array assignment\`, pos: invalid });
          return pos;
        }
        wordStart = false;
        pos++;
        continue;
      }
      wordStart = ch < 128 && (charType[ch] & 1) !== 0;
      pos++;
    }
    if (failedStarts)
      for (const start2 of failedStarts)
        failedBrackets.add(start2);
    this.pos = savedPos;
    this.srcEnd = savedEnd;
    this._bracketWindow = savedBracketWindow;
    this._arithmeticBracketWindow = savedArithmeticBracketWindow;
    this._unbalanced = savedUnbalanced;
    return -1;
  }
  // End of the brace expansion opened at \`start\`, or -1. As in Bash's brace_gobbler, quotes,
  // escapes, parameter expansions and substitutions are opaque; an unquoted metacharacter
  // ends the word before the brace closes. The word scan reports errors in the skipped text.
  scanBraceExpansion(start, results) {
    const src = this.src;
    const len = this.srcEnd;
    const cached = results.get(start);
    if (cached !== void 0)
      return cached;
    const savedPos = this.pos;
    const savedUnbalanced = this._unbalanced;
    const errorCount = this._errors === null ? 0 : this._errors.length;
    const frames = [start, 0];
    let pos = start + 1;
    while (pos < len) {
      const ch = src.charCodeAt(pos);
      const type = ch < 128 ? charType[ch] : 0;
      if (type === 0) {
        pos++;
        if (ch === CH_RBRACE) {
          const hasSep = frames.pop();
          results.set(frames.pop(), hasSep ? pos : -1);
          if (frames.length === 0)
            break;
        } else if (ch === 44 || ch === 46 && src.charCodeAt(pos) === 46) {
          frames[frames.length - 1] = 1;
        }
        continue;
      }
      const next = pos + 1 < len ? src.charCodeAt(pos + 1) : 0;
      if (type & 1) {
        if (next === CH_LPAREN && (ch === CH_LT || ch === CH_GT)) {
          this.pos = pos + 2;
          this.extractBalanced();
          pos = this.pos;
        } else if (ch === CH_LPAREN && isExtglobOpen(src.charCodeAt(pos - 1))) {
          const close = this.findExtglobEnd(pos + 1);
          if (close === -1)
            break;
          pos = close + 1;
        } else {
          break;
        }
      } else if (ch === CH_BACKSLASH) {
        pos += 2;
      } else if (ch === CH_SQUOTE) {
        this.pos = pos + 1;
        this.skipSQ();
        pos = this.pos;
      } else if (ch === CH_DQUOTE) {
        this.pos = pos + 1;
        this.skipDQ();
        pos = this.pos;
      } else if (ch === CH_BACKTICK) {
        pos++;
        while (pos < len && src.charCodeAt(pos) !== CH_BACKTICK)
          pos += src.charCodeAt(pos) === CH_BACKSLASH ? 2 : 1;
        pos++;
      } else if (ch === CH_LBRACE) {
        frames.push(pos, 0);
        pos++;
      } else if (next === CH_SQUOTE) {
        pos = decodeAnsiCQuoted(src, pos + 2, len).end;
      } else if (next === CH_LBRACE) {
        const close = this.findClosingBrace(pos + 2, len);
        if (close === -1)
          break;
        pos = close + 1;
      } else if (next === CH_LPAREN) {
        this.pos = pos + 2;
        this.extractBalanced();
        pos = this.pos;
      } else {
        pos++;
      }
    }
    this.pos = savedPos;
    this._unbalanced = savedUnbalanced;
    if (this._errors !== null)
      this._errors.length = errorCount;
    for (let index = 0; index < frames.length; index += 2)
      results.set(frames[index], -1);
    return results.get(start);
  }
  skipSubshellBody() {
    this.extractBalanced(false);
    return this._unbalanced ? -1 : this.pos;
  }
  skipCompoundBody(closeToken) {
    const frames = [
      { close: closeToken, phase: closeToken === Token.Esac ? "case-pattern" : "commands" }
    ];
    let commandStart = true;
    for (; ; ) {
      const phase = frames[frames.length - 1].phase;
      let ctx = commandStart ? LexContext.CommandStart : LexContext.Normal;
      if (phase === "function-name")
        ctx = LexContext.FunctionName;
      else if (phase === "case-pattern" && commandStart)
        ctx = LexContext.CasePattern;
      const value = this.next(ctx);
      const token = value.token;
      if (token === Token.EOF)
        return -1;
      const last = frames.length - 1;
      const frame = frames[last];
      if (frame.phase === "function-name") {
        if (token === Token.Newline)
          continue;
        frame.phase = "function-body";
        commandStart = true;
        continue;
      } else if (frame.phase === "function-body") {
        if (token === Token.Newline)
          continue;
        frame.phase = "commands";
        commandStart = true;
        if (token === Token.LParen && this.peek(LexContext.Normal).token === Token.RParen) {
          this.next(LexContext.Normal);
          frame.phase = "function-body";
          continue;
        }
      } else if (frame.phase === "coproc-command") {
        if (token === Token.Newline)
          continue;
        if (token === Token.Word) {
          frame.phase = "coproc-body";
          commandStart = true;
          continue;
        }
        frame.phase = "commands";
        commandStart = true;
      } else if (frame.phase === "coproc-body") {
        if (token === Token.Newline)
          continue;
        frame.phase = token === Token.Word && value.keywordEligible && value.value === "time" ? "time-command" : "commands";
        commandStart = true;
        if (frame.phase === "time-command")
          continue;
      } else if (frame.phase === "time-command") {
        if (token === Token.Word && value.keywordEligible && value.value === "-p") {
          frame.phase = "time-command-after-p";
          continue;
        }
        if (token === Token.Word && value.keywordEligible && value.value === "--") {
          frame.phase = "commands";
          continue;
        }
        frame.phase = "commands";
        commandStart = true;
      } else if (frame.phase === "time-command-after-p") {
        if (token === Token.Word && value.keywordEligible && value.value === "--") {
          frame.phase = "commands";
          continue;
        }
        frame.phase = "commands";
        commandStart = true;
      } else if (frame.phase === "for-header") {
        if (token === Token.ArithCmd || token === Token.Semi || token === Token.Newline) {
          commandStart = true;
          continue;
        }
        if (token === Token.Do || token === Token.LBrace) {
          frame.close = token === Token.Do ? Token.Done : Token.RBrace;
          frame.phase = "commands";
          commandStart = true;
          continue;
        }
      } else if (frame.phase === "case-word") {
        if (token === Token.Newline)
          continue;
        frame.phase = "case-in";
        commandStart = false;
        continue;
      } else if (frame.phase === "case-in") {
        if (token === Token.Newline) {
          commandStart = true;
          continue;
        }
        frame.phase = "case-pattern";
        commandStart = true;
        continue;
      } else if (frame.phase === "case-pattern") {
        if (token === Token.Esac && commandStart) {
          frames.pop();
          if (frames.length === 0)
            return value.end;
          commandStart = false;
          continue;
        }
        if (token === Token.RParen) {
          frame.phase = "commands";
          commandStart = true;
        } else {
          commandStart = token === Token.Newline;
        }
        continue;
      }
      if (token === frame.close) {
        frames.pop();
        if (frames.length === 0)
          return value.end;
        commandStart = false;
        continue;
      }
      if (commandStart) {
        switch (token) {
          case Token.LParen:
            frames.push({ close: Token.RParen, phase: "commands" });
            break;
          case Token.LBrace:
            frames.push({ close: Token.RBrace, phase: "commands" });
            break;
          case Token.If:
            frames.push({ close: Token.Fi, phase: "commands" });
            break;
          case Token.For:
            frames.push({ close: Token.Done, phase: "for-header" });
            break;
          case Token.While:
          case Token.Until:
          case Token.Select:
            frames.push({ close: Token.Done, phase: "commands" });
            break;
          case Token.Case:
            frames.push({ close: Token.Esac, phase: "case-word" });
            break;
          case Token.DblLBracket:
            if (!this.skipTestCommandBody())
              return -1;
            commandStart = false;
            continue;
          case Token.Assignment:
          case Token.Redirect:
          case Token.Bang:
          case Token.Then:
          case Token.Else:
          case Token.Elif:
          case Token.Do:
          case Token.In:
            break;
          case Token.Semi:
          case Token.Newline:
          case Token.Pipe:
          case Token.And:
          case Token.Or:
          case Token.Amp:
          case Token.DoubleSemi:
          case Token.SemiAmp:
          case Token.DoubleSemiAmp:
            break;
          case Token.Function:
            frame.phase = "function-name";
            break;
          case Token.Coproc:
            frame.phase = "coproc-command";
            break;
          default:
            if (token === Token.Word && value.keywordEligible && value.value === "time") {
              frame.phase = "time-command";
              commandStart = true;
            } else {
              commandStart = false;
            }
            continue;
        }
      }
      switch (token) {
        case Token.Semi:
        case Token.Newline:
        case Token.Pipe:
        case Token.And:
        case Token.Or:
        case Token.Amp:
          commandStart = true;
          break;
        case Token.DoubleSemi:
        case Token.SemiAmp:
        case Token.DoubleSemiAmp:
          if (frame.close === Token.Esac)
            frame.phase = "case-pattern";
          commandStart = true;
          break;
        case Token.RParen:
          commandStart = true;
          break;
      }
    }
  }
  skipTestGroup() {
    let depth = 1;
    for (; ; ) {
      const value = this.next(LexContext.TestMode);
      if (value.token === Token.EOF)
        return -1;
      if (value.token === Token.DblRBracket) {
        this.unshift(value);
        return -1;
      }
      if (value.token === Token.LParen)
        depth++;
      else if (value.token === Token.RParen && --depth === 0)
        return value.end;
    }
  }
  skipTestCommandBody() {
    for (; ; ) {
      const token = this.next(LexContext.TestMode).token;
      if (token === Token.DblRBracket)
        return true;
      if (token === Token.EOF)
        return false;
    }
  }
  /** Set position and scan a word, building parts. Used by computeWordParts. */
  buildWordParts(startPos) {
    this._buildParts = true;
    this.pos = startPos;
    this.readWordText();
    if (this.pos < this.srcEnd && this._wordAssignmentState !== void 0 && this._wordAssignmentState >= ASSIGNMENT_INDEX_BASE) {
      this.pos = startPos;
      this.readWordText(true);
    }
    return this._wordParts;
  }
  /** Scan a bounded word-like span without treating shell operators or whitespace as terminators. */
  buildEmbeddedWordParts(startPos, arithmetic = false) {
    this._buildParts = true;
    this.pos = startPos;
    this.readInnerWordText(false, arithmetic);
    return this._wordParts;
  }
  buildArrayElementParts(startPos) {
    const close = this.findClosingBracket(startPos + 1);
    if (close === -1)
      return this.buildWordParts(startPos);
    const src = this.src;
    this._buildParts = true;
    const head = hasEmbeddedWordStructure(src, startPos, close + 1) ? this.parseSubFieldWord(startPos, close + 1, "embedded") : void 0;
    this.pos = close + 1;
    this.readWordText(false, LexContext.ArrayElement);
    const end = this.pos;
    const operator = skipLineContinuations(src, close + 1, end);
    const after = src.charCodeAt(operator);
    const keyed = after === CH_EQ || after === CH_PLUS && src.charCodeAt(operator + 1) === CH_EQ;
    let headParts = head?.parts;
    let tailParts = this._wordParts;
    if (keyed)
      tailParts = parseGlobParts(src, close + 1, end, tailParts) ?? tailParts;
    if (!headParts && !tailParts)
      return keyed ? null : parseGlobParts(src, startPos, end, void 0) ?? null;
    const headText = src.slice(startPos, close + 1);
    if (!headParts)
      headParts = [{ type: "Literal", pos: startPos, end: close + 1, text: headText, value: head?.value ?? headText }];
    if (!tailParts)
      tailParts = end > close + 1 ? [{ type: "Literal", pos: close + 1, end, text: src.slice(close + 1, end), value: this._wordText }] : [];
    let parts = joinWordParts(headParts, tailParts);
    if (!keyed)
      parts = parseGlobParts(src, startPos, end, parts) ?? parts;
    return parts.length > 1 || parts[0].type !== "Literal" ? parts : null;
  }
  /** Scan a heredoc body for expansions, building parts. Spaces/newlines are literal. */
  buildHereDocParts(bodyPos, bodyEnd) {
    this._buildParts = true;
    const src = this.src;
    const parts = [];
    let hasExpansion = false;
    let litBuf = "";
    let litStart = bodyPos;
    let i = bodyPos;
    const flushLit = () => {
      if (i > litStart) {
        parts.push({ type: "Literal", pos: litStart, end: i, value: litBuf, text: src.slice(litStart, i) });
        litBuf = "";
      }
    };
    while (i < bodyEnd) {
      const ch = src.charCodeAt(i);
      if (ch === 92) {
        if (i + 1 < bodyEnd) {
          const nc = src.charCodeAt(i + 1);
          if (nc === CH_NL) {
            i += 2;
            continue;
          }
          if (nc === 36 || nc === 96 || nc === 92) {
            litBuf += String.fromCharCode(nc);
            i += 2;
            continue;
          }
        }
        litBuf += "\\\\";
        i++;
        continue;
      }
      if (ch === 36 && src.charCodeAt(i + 1) !== CH_SQUOTE && src.charCodeAt(i + 1) !== CH_DQUOTE) {
        flushLit();
        litStart = i;
        this.pos = i;
        this.readDollar();
        if (this._resultPart) {
          hasExpansion = true;
          parts.push(this._resultPart);
          litStart = this.pos;
        } else {
          litBuf += src.slice(i, this.pos);
        }
        i = this.pos;
        continue;
      }
      if (ch === 96) {
        flushLit();
        litStart = i;
        this.pos = i;
        this.readBacktickExpansion();
        if (this._resultPart) {
          hasExpansion = true;
          parts.push(this._resultPart);
          litStart = this.pos;
        } else {
          litBuf += src.slice(i, this.pos);
        }
        i = this.pos;
        continue;
      }
      litBuf += src[i];
      i++;
    }
    flushLit();
    return hasExpansion ? parts : null;
  }
  registerHereDocTarget(target) {
    if (this.pendingHereDocs === null)
      return;
    for (const hd of this.pendingHereDocs) {
      if (!hd.target) {
        hd.target = target;
        return;
      }
    }
  }
  // Read the right-hand operand of =~ in [[ ]]. Bash ends the operand at
  // depth-zero whitespace, \`)\`, \`;\`, \`&\`, \`<\`, or \`>\` (but \`<(\`/\`>(\` open a
  // process substitution and \`|\` never delimits). An unquoted \`(\` opens a
  // group that consumes everything \u2014 \`]]\`, newlines, and metacharacters
  // included \u2014 until its matching \`)\`; inside a group only quotes stay opaque
  // and expansion parens count naively, matching bash. Quotes and expansions
  // at depth zero skip via the same readers normal words use, so their errors
  // and spans stay identical. The token is the raw source span; value and
  // parts resolve lazily like every other word.
  readTestRegexWord() {
    this.hasPeek = false;
    this.skipSpacesAndTabs();
    const src = this.src;
    const len = this.srcEnd;
    const start = this.pos;
    let depth = 0;
    while (this.pos < len) {
      const ch = src.charCodeAt(this.pos);
      if (ch === CH_LPAREN) {
        depth++;
        this.pos++;
        continue;
      }
      if (ch === CH_BACKSLASH) {
        this.pos += this.pos + 1 < len ? 2 : 1;
        continue;
      }
      if (ch === CH_SQUOTE) {
        const quotePos = this.pos++;
        const ansiC = quotePos > start && src.charCodeAt(quotePos - 1) === CH_DOLLAR;
        while (this.pos < len && src.charCodeAt(this.pos) !== CH_SQUOTE) {
          if (ansiC && src.charCodeAt(this.pos) === CH_BACKSLASH && this.pos + 1 < len)
            this.pos++;
          this.pos++;
        }
        if (this.pos < len)
          this.pos++;
        else
          this.errors.push({
            message: ansiC ? "unterminated ANSI-C quote" : "unterminated single quote",
            pos: quotePos
          });
        continue;
      }
      if (ch === CH_DQUOTE) {
        this.pos++;
        this.readDoubleQuoted();
        continue;
      }
      if (ch === CH_BACKTICK) {
        this.readBacktickExpansion();
        continue;
      }
      if (depth > 0) {
        if (ch === CH_RPAREN)
          depth--;
        this.pos++;
        continue;
      }
      if (ch === CH_DOLLAR) {
        this.readDollar();
        continue;
      }
      if ((ch === CH_LT || ch === CH_GT) && this.pos + 1 < len && src.charCodeAt(this.pos + 1) === CH_LPAREN) {
        const subPos = this.pos;
        this.pos += 2;
        this.extractBalanced();
        if (this._unbalanced)
          this.errors.push({ message: "unterminated process substitution", pos: subPos });
        continue;
      }
      if (ch < 128 && charType[ch] & 1 && ch !== CH_PIPE)
        break;
      this.pos++;
    }
    setToken(this.current, Token.Word, src.slice(start, this.pos), start, this.pos);
    return this.current;
  }
  // Read C-style for expressions: called after first '(' consumed by parser.
  // Expects pos at second '('. Returns [init, test, update] raw text.
  readCStyleForExprs() {
    this.hasPeek = false;
    const src = this.src;
    const len = this.srcEnd;
    while (this.pos < len && (src.charCodeAt(this.pos) === CH_SPACE || src.charCodeAt(this.pos) === CH_TAB))
      this.pos++;
    const openPos = this.pos;
    if (this.pos < len && src.charCodeAt(this.pos) === CH_LPAREN)
      this.pos++;
    const starts = [this.pos, 0, 0];
    const parts = ["", "", "", 0, 0, 0];
    let partIdx = 0;
    let depth = 1;
    let partStart = this.pos;
    let extra = false;
    const setPart = (end) => {
      const raw = src.slice(partStart, end);
      parts[partIdx] = raw.trim();
      parts[3 + partIdx] = starts[partIdx] + raw.length - raw.trimStart().length;
    };
    while (this.pos < len && depth > 0) {
      const c = src.charCodeAt(this.pos);
      if (c === CH_LPAREN) {
        depth++;
        this.pos++;
      } else if (c === CH_RPAREN) {
        depth--;
        if (depth === 0) {
          if (!extra)
            setPart(this.pos);
          if (partIdx < 2)
            this.errors.push({ message: "expected three arithmetic expressions in for header", pos: this.pos });
          this.pos++;
          while (this.pos < len && (src.charCodeAt(this.pos) === CH_SPACE || src.charCodeAt(this.pos) === CH_TAB))
            this.pos++;
          if (this.pos < len && src.charCodeAt(this.pos) === CH_RPAREN)
            this.pos++;
          break;
        }
        this.pos++;
      } else if (c === CH_SEMI && depth === 1) {
        if (partIdx === 2) {
          if (!extra) {
            setPart(this.pos);
            this.errors.push({ message: "expected three arithmetic expressions in for header", pos: this.pos });
          }
          extra = true;
          this.pos++;
          continue;
        }
        setPart(this.pos);
        partIdx++;
        this.pos++;
        partStart = this.pos;
        starts[partIdx] = partStart;
      } else if (c === CH_DOLLAR) {
        this.readDollar();
      } else if (c === CH_BACKTICK) {
        this.readBacktickExpansion();
      } else if (c === CH_BACKSLASH) {
        this.pos += this.pos + 1 < len ? 2 : 1;
      } else if (c === CH_SQUOTE) {
        this.pos++;
        this.skipSQ();
      } else if (c === CH_DQUOTE) {
        this.pos++;
        this.skipDQ();
      } else {
        this.pos++;
      }
    }
    if (depth > 0) {
      if (!extra)
        setPart(this.pos);
      this.errors.push({ message: "unterminated arithmetic for header", pos: openPos });
    }
    return parts;
  }
  peek(ctx = LexContext.Normal) {
    if (!this.hasPeek) {
      this.readNext(this.nextState, ctx);
      this.hasPeek = true;
    }
    return this.nextState;
  }
  // Peek where the context depends on the token just consumed. peek() ignores its ctx once a
  // token is cached, so the caller's context must only be derived when a read actually happens.
  peekFollow(closers) {
    if (!this.hasPeek) {
      const ctx = closers[this.current.token] ? LexContext.CommandStart : LexContext.Normal;
      this.readNext(this.nextState, ctx);
      this.hasPeek = true;
    }
    return this.nextState;
  }
  next(ctx = LexContext.Normal) {
    if (this.hasPeek) {
      this.hasPeek = false;
      const temp = this.current;
      this.current = this.nextState;
      this.nextState = temp;
      return this.current;
    }
    this.readNext(this.current, ctx);
    return this.current;
  }
  unshift(tok) {
    this.nextState.copyFrom(tok);
    this.hasPeek = true;
  }
  readNext(out, ctx) {
    const src = this.src;
    const len = this.srcEnd;
    let pos = this.pos;
    let ch = 0;
    while (true) {
      pos = skipBlanks(src, pos, len);
      if (pos >= len)
        break;
      ch = src.charCodeAt(pos);
      if (ch === CH_NL && ctx === LexContext.TestMode) {
        this.pos = pos + 1;
        this.consumePendingHereDocs();
        pos = this.pos;
        continue;
      }
      if (ch !== CH_HASH)
        break;
      do
        pos++;
      while (pos < len && src.charCodeAt(pos) !== CH_NL);
    }
    this.pos = pos;
    if (pos >= len) {
      this.consumePendingHereDocs();
      setToken(out, Token.EOF, "", pos, pos);
      return;
    }
    const tokenStart = pos;
    if (ch === CH_NL) {
      this.pos++;
      this.consumePendingHereDocs();
      setToken(out, Token.Newline, "\\n", tokenStart, this.pos);
      return;
    }
    if (ctx === LexContext.TestMode && (ch === CH_LT || ch === CH_GT) && !(this.pos + 1 < this.srcEnd && src.charCodeAt(this.pos + 1) === CH_LPAREN)) {
      this.pos++;
      setToken(out, Token.Word, ch === CH_LT ? "<" : ">", tokenStart, this.pos);
      out.keywordEligible = true;
      return;
    }
    if (ch < 128 && charType[ch] & 1 && this.tryReadOperator(out, ch, ctx, tokenStart))
      return;
    if (ch === CH_LBRACKET && ctx === LexContext.ArrayElement && this.readArrayElement(out, tokenStart))
      return;
    this.readWord(out, ctx, tokenStart);
  }
  tryReadOperator(out, ch, ctx, tokenStart) {
    const src = this.src;
    const pos = this.pos;
    switch (ch) {
      case CH_LPAREN:
        if (ctx === LexContext.CommandStart && pos + 1 < this.srcEnd && src.charCodeAt(pos + 1) === CH_LPAREN) {
          const savedErrors = this.errors.length;
          this.readArithmeticCommand(out, tokenStart);
          if (!this._notArithmetic)
            return true;
          this.errors.length = savedErrors;
          this.pos = tokenStart;
        }
        this.pos++;
        setToken(out, Token.LParen, "(", tokenStart, this.pos);
        return true;
      case CH_RPAREN:
        this.pos++;
        setToken(out, Token.RParen, ")", tokenStart, this.pos);
        return true;
      case CH_LT:
      case CH_GT:
        return this.readRedirection(out, ch, tokenStart);
    }
    const nextPos = skipLineContinuations(src, pos + 1, this.srcEnd);
    const next = nextPos < this.srcEnd ? src.charCodeAt(nextPos) : 0;
    switch (ch) {
      case CH_SEMI:
        if (next === CH_SEMI) {
          const thirdPos = skipLineContinuations(src, nextPos + 1, this.srcEnd);
          if (thirdPos < this.srcEnd && src.charCodeAt(thirdPos) === CH_AMP) {
            this.pos = thirdPos + 1;
            setToken(out, Token.DoubleSemiAmp, ";;&", tokenStart, this.pos);
            return true;
          }
          this.pos = nextPos + 1;
          setToken(out, Token.DoubleSemi, ";;", tokenStart, this.pos);
          return true;
        }
        if (next === CH_AMP) {
          this.pos = nextPos + 1;
          setToken(out, Token.SemiAmp, ";&", tokenStart, this.pos);
          return true;
        }
        this.pos++;
        setToken(out, Token.Semi, ";", tokenStart, this.pos);
        return true;
      case CH_PIPE:
        if (next === CH_PIPE) {
          this.pos = nextPos + 1;
          setToken(out, Token.Or, "||", tokenStart, this.pos);
          return true;
        }
        if (next === CH_AMP) {
          this.pos = nextPos + 1;
          setToken(out, Token.Pipe, "|&", tokenStart, this.pos);
          return true;
        }
        this.pos++;
        setToken(out, Token.Pipe, "|", tokenStart, this.pos);
        return true;
      case CH_AMP:
        if (next === CH_AMP) {
          this.pos = nextPos + 1;
          setToken(out, Token.And, "&&", tokenStart, this.pos);
          return true;
        }
        if (next === CH_GT) {
          this.pos = nextPos + 1;
          const thirdPos = skipLineContinuations(src, this.pos, this.srcEnd);
          const append = thirdPos < this.srcEnd && src.charCodeAt(thirdPos) === CH_GT;
          if (append)
            this.pos = thirdPos + 1;
          return this.readRedirectTarget(out, append ? "&>>" : "&>", tokenStart);
        }
        this.pos++;
        setToken(out, Token.Amp, "&", tokenStart, this.pos);
        return true;
      default:
        return false;
    }
  }
  readHereOperator(secondLessThan) {
    this.pos = secondLessThan + 1;
    const thirdPos = skipLineContinuations(this.src, this.pos, this.srcEnd);
    const third = thirdPos < this.srcEnd ? this.src.charCodeAt(thirdPos) : 0;
    if (third !== CH_LT && third !== CH_DASH)
      return "<<";
    this.pos = thirdPos + 1;
    return third === CH_LT ? "<<<" : "<<-";
  }
  readRedirection(out, ch, tokenStart) {
    const src = this.src;
    this.pos++;
    const nextPos = skipLineContinuations(src, this.pos, this.srcEnd);
    const next = nextPos < this.srcEnd ? src.charCodeAt(nextPos) : 0;
    if (next === CH_LPAREN && nextPos === this.pos) {
      this.readProcessSubstitution(out, tokenStart);
      return true;
    }
    let op = "";
    if (ch === CH_LT) {
      if (next === CH_LT) {
        op = this.readHereOperator(nextPos);
        if (op !== "<<<") {
          this.skipSpacesAndTabs();
          const targetPos = this.pos;
          if (this.pos >= this.srcEnd || src.charCodeAt(this.pos) !== CH_HASH)
            this.readHereDocDelimiter();
          const hasTarget = this.pos > targetPos;
          if (hasTarget) {
            (this.pendingHereDocs ?? (this.pendingHereDocs = [])).push({
              delimiter: this._hereDelim,
              strip: op === "<<-",
              quoted: this._hereQuoted
            });
          }
          setToken(out, Token.Redirect, op, tokenStart, this.pos);
          out.content = hasTarget ? this._hereDelim : void 0;
          out.delimiterQuoted = hasTarget && this._hereQuoted;
          out.targetPos = targetPos;
          out.targetEnd = hasTarget ? this.pos : targetPos;
          return true;
        }
      } else if (next === CH_GT) {
        op = "<>";
        this.pos = nextPos + 1;
      } else if (next === CH_AMP) {
        op = "<&";
        this.pos = nextPos + 1;
      } else {
        op = "<";
      }
    } else {
      if (next === CH_GT) {
        op = ">>";
        this.pos = nextPos + 1;
      } else if (next === CH_AMP) {
        op = ">&";
        this.pos = nextPos + 1;
      } else if (next === CH_PIPE) {
        op = ">|";
        this.pos = nextPos + 1;
      } else {
        op = ">";
      }
    }
    return this.readRedirectTarget(out, op, tokenStart);
  }
  readRedirectTarget(out, op, tokenStart) {
    const src = this.src;
    this.skipSpacesAndTabs();
    if (this.pos < this.srcEnd) {
      const nc = src.charCodeAt(this.pos);
      const targetPos = this.pos;
      if (nc !== CH_NL && nc !== CH_HASH)
        this.readRedirectTargetText();
      this.redirectToken(out, op, tokenStart, targetPos);
      return true;
    }
    this.redirectToken(out, op, tokenStart, this.pos);
    return true;
  }
  // Redirect targets keep their processed text eagerly (it becomes the target
  // word's content), so scan them in value mode.
  readRedirectTargetText() {
    const savedBuildValue = this._buildValue;
    this._buildValue = true;
    this.readWordText();
    this._buildValue = savedBuildValue;
  }
  redirectToken(out, operator, tokenStart, targetPos) {
    const hasTarget = this.pos > targetPos && (this._wordText.length > 0 || this._wordQuoted);
    setToken(out, Token.Redirect, operator, tokenStart, this.pos);
    out.content = hasTarget ? this._wordText : void 0;
    out.targetPos = targetPos;
    out.targetEnd = hasTarget ? this.pos : targetPos;
  }
  readProcessSubstitution(out, tokenStart) {
    this.pos = tokenStart;
    this.readWordText(false, LexContext.Normal, true);
    setSpanToken(out, Token.Word, tokenStart, this.pos, this._wordRaw);
  }
  // The delimiter is the word after quote removal: quote and escape segments may
  // appear anywhere in the word, any of them makes the heredoc quoted, and inside
  // double quotes a backslash is removed only before $ \` " \\.
  readHereDocDelimiter() {
    const src = this.src;
    const len = this.srcEnd;
    const savedBuildValue = this._buildValue;
    this._buildValue = true;
    let delimiter = "";
    let quoted = false;
    while (this.pos < len) {
      const c = src.charCodeAt(this.pos);
      if (c === CH_SQUOTE) {
        quoted = true;
        this.pos++;
        while (this.pos < len && src.charCodeAt(this.pos) !== CH_SQUOTE) {
          delimiter += src[this.pos];
          this.pos++;
        }
        if (this.pos < len)
          this.pos++;
      } else if (c === CH_DQUOTE) {
        quoted = true;
        this.pos++;
        while (this.pos < len && src.charCodeAt(this.pos) !== CH_DQUOTE) {
          if (src.charCodeAt(this.pos) === CH_BACKSLASH && this.pos + 1 < len) {
            const next = src.charCodeAt(this.pos + 1);
            if (next === CH_NL) {
              this.pos += 2;
              continue;
            }
            if (next === CH_DOLLAR || next === CH_BACKTICK || next === CH_DQUOTE || next === CH_BACKSLASH)
              this.pos++;
          }
          delimiter += src[this.pos];
          this.pos++;
        }
        if (this.pos < len)
          this.pos++;
      } else if (c === CH_BACKSLASH) {
        if (this.pos + 1 < len && src.charCodeAt(this.pos + 1) === CH_NL) {
          this.pos += 2;
          continue;
        }
        quoted = true;
        this.pos++;
        if (this.pos < len) {
          delimiter += src[this.pos];
          this.pos++;
        } else {
          delimiter += "\\\\";
        }
      } else if (c === CH_BACKTICK) {
        const btStart = this.pos;
        this.pos++;
        while (this.pos < len && src.charCodeAt(this.pos) !== CH_BACKTICK) {
          if (src.charCodeAt(this.pos) === CH_BACKSLASH)
            this.pos++;
          this.pos++;
        }
        if (this.pos < len)
          this.pos++;
        delimiter += src.slice(btStart, this.pos);
      } else if (c === CH_DOLLAR) {
        const next = this.pos + 1 < len ? src.charCodeAt(this.pos + 1) : 0;
        if (next === CH_SQUOTE || next === CH_DQUOTE)
          quoted = true;
        this.readDollar();
        delimiter += this._resultText;
      } else if (c < 128 && charType[c] & 1) {
        break;
      } else {
        delimiter += src[this.pos];
        this.pos++;
      }
    }
    this._buildValue = savedBuildValue;
    this._hereDelim = delimiter;
    this._hereQuoted = quoted;
  }
  consumePendingHereDocs() {
    const pending = this.pendingHereDocs;
    if (pending === null || pending.length === 0)
      return;
    for (const hd of pending) {
      const bodyPos = this.pos;
      const bodyEnd = this.skipHereDocBody(hd.delimiter, hd.strip, this.parenBoundary, hd.quoted);
      if (hd.target) {
        hd.target.body.pos = bodyPos;
        hd.target.body.end = bodyEnd;
        hd.target.body.text = this.src.slice(bodyPos, bodyEnd);
        if (this.hereDocClosingPos !== -1)
          hd.target.closing = { pos: this.hereDocClosingPos, end: this.hereDocClosingEnd };
      }
    }
    pending.length = 0;
  }
  hereDocClosingPos = -1;
  hereDocClosingEnd = -1;
  // Advance past the heredoc body and its delimiter line; return the body end
  // (start of the delimiter line, or srcEnd when delimited by end-of-input).
  // With parenEnds (inside $(...)), a line starting with the delimiter directly
  // followed by ")" also terminates the body, resuming at the ")" \u2014 bash treats
  // the substitution's closing paren as end-of-file for its heredocs.
  // \`join\` crosses \`\\\`+newline pairs, which an unquoted delimiter may straddle.
  matchHereDocDelimiter(delimiter, lineStart, end, join) {
    const src = this.src;
    let pos = lineStart;
    for (let i = 0; i < delimiter.length; ) {
      if (join && src.charCodeAt(pos) === CH_BACKSLASH && pos + 1 < end && src.charCodeAt(pos + 1) === CH_NL) {
        pos += 2;
        continue;
      }
      if (pos >= end || src.charCodeAt(pos) !== delimiter.charCodeAt(i))
        return -1;
      pos++;
      i++;
    }
    return pos;
  }
  // A \`\\\` consumes the next character, so \`\\\`+newline continues the line and \`\\\\\` does not.
  logicalLineEnd(from, end, join) {
    const src = this.src;
    let lineEnd = src.indexOf("\\n", from);
    while (lineEnd !== -1 && lineEnd < end) {
      if (!join)
        return lineEnd;
      let backslashes = lineEnd;
      while (backslashes > from && src.charCodeAt(backslashes - 1) === CH_BACKSLASH)
        backslashes--;
      if ((lineEnd - backslashes) % 2 === 0)
        return lineEnd;
      from = lineEnd + 1;
      lineEnd = src.indexOf("\\n", from);
    }
    return end;
  }
  skipHereDocBody(delimiter, strip, parenEnds = false, quoted = false) {
    this.hereDocClosingPos = -1;
    this.hereDocClosingEnd = -1;
    const src = this.src;
    const len = this.srcEnd;
    while (this.pos < len) {
      let lineStart = this.pos;
      const lineEnd = this.logicalLineEnd(lineStart, len, !quoted);
      for (; ; ) {
        const before = lineStart;
        if (strip)
          while (lineStart < lineEnd && src.charCodeAt(lineStart) === CH_TAB)
            lineStart++;
        if (!quoted)
          lineStart = skipLineContinuations(src, lineStart, lineEnd);
        if (lineStart === before)
          break;
      }
      let afterDelim = this.matchHereDocDelimiter(delimiter, lineStart, lineEnd, !quoted);
      if (afterDelim !== -1 && !quoted)
        afterDelim = skipLineContinuations(src, afterDelim, lineEnd);
      if (afterDelim === lineEnd) {
        const bodyEnd = this.pos;
        if (!parenEnds || !this.parenBoundary || lineEnd !== len) {
          this.hereDocClosingPos = lineStart;
          this.hereDocClosingEnd = lineEnd;
        }
        this.pos = lineEnd < len ? lineEnd + 1 : lineEnd;
        return bodyEnd;
      }
      if (parenEnds && afterDelim !== -1) {
        let paren = afterDelim;
        while (paren < lineEnd && src.charCodeAt(paren) !== CH_RPAREN)
          paren++;
        if (paren < lineEnd || this.parenBoundary && lineEnd === len) {
          const bodyEnd = this.pos;
          this.pos = afterDelim;
          return bodyEnd;
        }
      }
      this.pos = lineEnd < len ? lineEnd + 1 : lineEnd;
    }
    return this.pos;
  }
  _wordText = "";
  _wordRaw = false;
  _wordQuoted = false;
  _wordHasExpansions = false;
  _wordKeywordEligible = false;
  _wordAssignmentState;
  _bracketWindow;
  _arithmeticBracketWindow;
  _wordParts = null;
  _resultText = "";
  // True when the last $-construct's value is exactly its raw source span.
  _resultIsRaw = true;
  _resultHasExpansion = false;
  _resultPart;
  // Set by extractBalanced when the input ended before the closing paren, so
  // callers can report the construct they were scanning.
  _unbalanced = false;
  // Set by scanArithmeticBody when the construct turns out not to be arithmetic, so the
  // caller can re-read it as a subshell or command substitution instead.
  _notArithmetic = false;
  _arithUnterminated = false;
  _dqText = "";
  _dqHasExpansions = false;
  _dqParts = null;
  // Content end (before the closing quote, or end of input when unterminated).
  _dqEnd = 0;
  _hereDelim = "";
  _hereQuoted = false;
  readWord(out, ctx, tokenStart = 0) {
    const errorStart = this._errors === null ? 0 : this._errors.length;
    this.readWordText(false, ctx, true);
    if (ctx === LexContext.Normal) {
      const next = this.pos < this.srcEnd ? this.src.charCodeAt(this.pos) : 0;
      if (!this._wordRaw || next !== CH_LT && next !== CH_GT) {
        setSpanToken(out, Token.Word, tokenStart, this.pos, this._wordRaw);
        out.keywordEligible = this._wordKeywordEligible;
        return;
      }
    }
    this.classifyWord(out, ctx, tokenStart, errorStart);
  }
  isRedirectVariable(start, end) {
    const src = this.src;
    for (let i = start; i < end; i++) {
      const c = src.charCodeAt(i);
      if (c === CH_LBRACKET && i > start) {
        return i + 2 < end && src.charCodeAt(end - 1) === CH_RBRACKET && this.findClosingShellDelimiter(i + 1, end, CH_RBRACKET) === end - 1;
      }
      if (c >= 128 || !(isIdChar[c] & (i === start ? 1 : 2)))
        return false;
    }
    return end > start;
  }
  readArrayElement(out, tokenStart) {
    const close = this.findClosingBracket(tokenStart + 1);
    if (close === -1)
      return false;
    this.pos = close + 1;
    this.readWordText();
    setSpanToken(out, Token.Word, tokenStart, this.pos, true);
    return true;
  }
  classifyWord(out, ctx, tokenStart, errorStart) {
    const src = this.src;
    const raw = this._wordRaw;
    const hasExpansions = this._wordHasExpansions;
    const quoted = this._wordQuoted;
    const keywordEligible = this._wordKeywordEligible;
    let assignmentState = this._wordAssignmentState;
    const wordEnd = this.pos;
    const wordLen = wordEnd - tokenStart;
    if (ctx === LexContext.CasePattern) {
      let token = Token.Word;
      if (keywordEligible) {
        const reserved = raw ? matchReservedWord(src, tokenStart, wordLen) : RESERVED_WORDS.get(this.wordValueOf(tokenStart, wordEnd));
        if (reserved === Token.Esac)
          token = reserved;
      }
      setSpanToken(out, token, tokenStart, wordEnd, raw);
      out.keywordEligible = keywordEligible;
      return;
    }
    let value = null;
    if (!raw && !hasExpansions && keywordEligible && (ctx === LexContext.CommandStart || ctx === LexContext.TestMode)) {
      const nextCh = wordEnd < this.srcEnd ? src.charCodeAt(wordEnd) : 0;
      if (!quoted || nextCh === CH_LT || nextCh === CH_GT) {
        value = this.wordValueOf(tokenStart, wordEnd);
      }
    }
    if (ctx === LexContext.CommandStart && keywordEligible) {
      if (raw) {
        if (wordLen <= 8) {
          const reserved = matchReservedWord(src, tokenStart, wordLen);
          if (reserved !== void 0) {
            setSpanToken(out, reserved, tokenStart, wordEnd, true);
            return;
          }
        }
        if (wordLen === 2 && src.charCodeAt(tokenStart) === CH_LBRACKET && src.charCodeAt(tokenStart + 1) === CH_LBRACKET) {
          setSpanToken(out, Token.DblLBracket, tokenStart, wordEnd, true);
          return;
        }
      } else if (value !== null && value.length > 0) {
        const fc = value.charCodeAt(0);
        if (fc >= CH_a && fc <= CH_z && value.length <= 8 || fc === CH_BANG || fc === CH_LBRACE || fc === CH_RBRACE) {
          const reserved = RESERVED_WORDS.get(value);
          if (reserved !== void 0) {
            setToken(out, reserved, value, tokenStart, wordEnd);
            return;
          }
        }
        if (fc === CH_LBRACKET && value === "[[") {
          setToken(out, Token.DblLBracket, value, tokenStart, wordEnd);
          return;
        }
      }
    }
    if (ctx === LexContext.CommandStart || ctx === LexContext.CommandPrefix || ctx === LexContext.Declaration) {
      if (assignmentState === void 0) {
        let eq = -1;
        let bracket = false;
        for (let i = tokenStart + 1; i < wordEnd; i++) {
          const c = src.charCodeAt(i);
          if (c === CH_EQ) {
            eq = i;
            break;
          }
          if (c === CH_LBRACKET)
            bracket = true;
        }
        if (eq !== -1 || ctx !== LexContext.Declaration && bracket) {
          assignmentState = scanAssignmentPrefix(src, tokenStart, wordEnd, ASSIGNMENT_NAME_START);
        }
      }
      if (assignmentState !== void 0) {
        if (ctx !== LexContext.Declaration && assignmentState >= ASSIGNMENT_INDEX_BASE) {
          if (wordEnd < this.srcEnd) {
            if (this._errors !== null)
              this._errors.length = errorStart;
            this.pos = tokenStart;
            this.readWordText(true, ctx, true);
            if (this.pos > wordEnd) {
              this.classifyWord(out, ctx, tokenStart, errorStart);
              return;
            }
          }
          if (this._errors === null || this._errors.length === errorStart) {
            this.errors.push({ message: "unterminated array subscript", pos: src.indexOf("[", tokenStart) });
          }
        }
        if (isMatchedAssignment(assignmentState)) {
          setSpanToken(out, Token.Assignment, tokenStart, wordEnd, raw);
          if (value !== null)
            out._value = value;
          out.assignmentOperatorPos = assignmentOperatorPos(assignmentState);
          return;
        }
      }
    }
    if ((ctx === LexContext.CommandStart || ctx === LexContext.TestMode) && keywordEligible) {
      if (raw) {
        if (wordLen === 2 && src.charCodeAt(tokenStart) === CH_RBRACKET && src.charCodeAt(tokenStart + 1) === CH_RBRACKET) {
          setSpanToken(out, Token.DblRBracket, tokenStart, wordEnd, true);
          return;
        }
      } else if (value === "]]") {
        setToken(out, Token.DblRBracket, value, tokenStart, wordEnd);
        return;
      }
    }
    if (!hasExpansions && this.pos < this.srcEnd) {
      const nc = src.charCodeAt(this.pos);
      if (nc === CH_LT || nc === CH_GT) {
        if (raw) {
          const fc = src.charCodeAt(tokenStart);
          if (fc >= CH_0 && fc <= CH_9 && isAllDigitsRange(src, tokenStart, wordEnd)) {
            const fd = Number.parseInt(src.slice(tokenStart, wordEnd), 10);
            if (this.readRedirection(out, nc, tokenStart)) {
              out.fileDescriptor = fd;
              out.descriptorEnd = wordEnd;
              return;
            }
          }
          if (fc === CH_LBRACE && src.charCodeAt(wordEnd - 1) === CH_RBRACE && this.isRedirectVariable(tokenStart + 1, wordEnd - 1)) {
            const varname = src.slice(tokenStart + 1, wordEnd - 1);
            if (this.readRedirection(out, nc, tokenStart)) {
              out.variableName = varname;
              out.descriptorEnd = wordEnd;
              return;
            }
          }
        }
      }
    }
    setSpanToken(out, Token.Word, tokenStart, wordEnd, raw);
    if (value !== null)
      out._value = value;
    out.keywordEligible = keywordEligible;
  }
  // \`subscripts\` re-reads a word known to stop inside an array subscript, where
  // metacharacters are ordinary text.
  // \`scanning\` marks the first scan of a token, which decides where the word ends.
  readWordText(subscripts = false, ctx = LexContext.Normal, scanning = false) {
    const src = this.src;
    const len = this.srcEnd;
    let pos = this.pos;
    const fastStart = pos;
    let exitCh = 0;
    while (pos < len) {
      const c = src.charCodeAt(pos);
      if (c < 128 && charType[c]) {
        exitCh = c;
        break;
      }
      pos++;
    }
    if (pos >= len || charType[exitCh] & 1 && !(exitCh === CH_LPAREN && pos > fastStart && extglobPrefix[src.charCodeAt(pos - 1)]) && !((exitCh === CH_LT || exitCh === CH_GT) && src.charCodeAt(pos + 1) === CH_LPAREN) && !subscripts) {
      this.pos = pos;
      this._wordText = (this._buildParts || this._buildValue) && pos > fastStart ? src.slice(fastStart, pos) : "";
      this._wordRaw = true;
      this._wordQuoted = false;
      this._wordHasExpansions = false;
      this._wordKeywordEligible = true;
      this._wordAssignmentState = void 0;
      if (this._buildParts) {
        this._wordParts = hasGlobCharacters(this._wordText) && ctx !== LexContext.ArrayElement ? parseGlobParts(src, fastStart, pos, void 0) ?? null : null;
      }
      return;
    }
    const bp = this._buildParts;
    const bt = bp || this._buildValue;
    let text = bt && pos > fastStart ? src.slice(fastStart, pos) : "";
    let quoted = false;
    let hasExpansions = false;
    let keywordEligible = true;
    let valueIsRaw = true;
    let lastValueChar = pos > fastStart ? src.charCodeAt(pos - 1) : 0;
    let assignmentState = scanAssignmentPrefix(src, fastStart, pos, ASSIGNMENT_NAME_START);
    let parts;
    let litBuf = "";
    let litStart = 0;
    let hasGlobs = false;
    let braceResults;
    if (bp) {
      parts = [];
      litBuf = text;
      litStart = fastStart;
      hasGlobs = text.length > 0 && hasGlobCharacters(text);
    }
    while (pos < len) {
      const ch = src.charCodeAt(pos);
      if (ch >= 128 || !charType[ch]) {
        const runStart = pos;
        pos++;
        while (pos < len) {
          const c = src.charCodeAt(pos);
          if (c < 128 && charType[c])
            break;
          pos++;
        }
        lastValueChar = src.charCodeAt(pos - 1);
        assignmentState = scanAssignmentPrefix(src, runStart, pos, assignmentState);
        if (bt) {
          const chunk = src.slice(runStart, pos);
          text += chunk;
          if (bp) {
            litBuf += chunk;
            hasGlobs = hasGlobs || hasGlobCharacters(chunk);
          }
        }
        continue;
      }
      if (charType[ch] & 1) {
        if (subscripts && assignmentState >= ASSIGNMENT_INDEX_BASE) {
          const close = this.findClosingBracket(pos);
          if (close !== -1) {
            const spanEnd = close + 1;
            assignmentState = assignmentState === ASSIGNMENT_INDEX_BASE + 1 ? ASSIGNMENT_AFTER_INDEX : assignmentState - 1;
            lastValueChar = src.charCodeAt(close);
            if (bt) {
              const chunk = src.slice(pos, spanEnd);
              text += chunk;
              if (bp) {
                litBuf += chunk;
                hasGlobs = hasGlobs || hasGlobCharacters(chunk);
              }
            }
            pos = spanEnd;
            continue;
          }
        }
        if (ch === CH_LPAREN && lastValueChar < 128 && extglobPrefix[lastValueChar]) {
          if (ctx === LexContext.FunctionName || assignmentState >= ASSIGNMENT_INDEX_BASE && (ctx === LexContext.CommandStart || ctx === LexContext.CommandPrefix))
            break;
          if (ctx === LexContext.CommandStart && lastValueChar === CH_BANG && keywordEligible && src.charCodeAt(fastStart) === CH_BANG && skipLineContinuations(src, fastStart + 1, len) === pos)
            break;
          const prefixChar = lastValueChar;
          if (prefixChar === CH_EQ && scanning && !((ctx === LexContext.CommandStart || ctx === LexContext.CommandPrefix || ctx === LexContext.Declaration || ctx === LexContext.EvalArgument) && isMatchedAssignment(assignmentState) && skipLineContinuations(src, assignmentOperatorPos(assignmentState) + 1, len) === pos))
            break;
          const innerStart = pos + 1;
          const close = prefixChar === CH_EQ ? this.findClosingShellDelimiter(innerStart, len, CH_RPAREN, true) : this.findExtglobEnd(innerStart);
          if (close === -1 && !scanning && !subscripts && assignmentState >= ASSIGNMENT_INDEX_BASE)
            break;
          if (ctx === LexContext.CommandStart && prefixChar !== CH_EQ && close !== -1 && skipBlanks(src, innerStart, close) === close)
            break;
          keywordEligible = false;
          const patternEnd = close === -1 ? len : close;
          pos = close === -1 ? len : close + 1;
          if (close === -1)
            this.errors.push({ message: "unterminated extended glob", pos: innerStart - 2 });
          lastValueChar = src.charCodeAt(pos - 1);
          if (bt) {
            const eg = "(" + src.slice(innerStart, pos);
            text += eg;
            if (bp && prefixChar !== CH_EQ) {
              let prefixPos = innerStart - 2;
              while (src.charCodeAt(prefixPos) === CH_NL && src.charCodeAt(prefixPos - 1) === CH_BACKSLASH) {
                prefixPos -= 2;
              }
              if (litBuf.length > 0) {
                const trimmed2 = litBuf.slice(0, -1);
                if (prefixPos > litStart)
                  parts.push({
                    type: "Literal",
                    pos: litStart,
                    end: prefixPos,
                    value: trimmed2,
                    text: src.slice(litStart, prefixPos)
                  });
                litBuf = "";
              }
              const op = extglobOp[prefixChar];
              parts.push({
                type: "ExtendedGlob",
                pos: prefixPos,
                end: pos,
                text: src.slice(prefixPos, pos),
                operator: op,
                pattern: src.slice(innerStart, patternEnd),
                parts: this.subFieldParts(innerStart, patternEnd)
              });
              litStart = pos;
            } else if (bp) {
              litBuf += eg;
              hasGlobs = hasGlobs || hasGlobCharacters(eg);
            }
          }
          continue;
        }
        if ((ch === CH_LT || ch === CH_GT) && pos + 1 < len && src.charCodeAt(pos + 1) === CH_LPAREN) {
          const psStart = pos;
          if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE)
            assignmentState = ASSIGNMENT_INVALID;
          keywordEligible = false;
          hasExpansions = true;
          this.pos = pos + 2;
          const inner = this.extractBalanced();
          if (this._unbalanced)
            this.errors.push({ message: "unterminated process substitution", pos: psStart });
          pos = this.pos;
          lastValueChar = src.charCodeAt(pos - 1);
          if (bt) {
            const raw = src.slice(psStart, pos);
            text += raw;
            if (bp) {
              if (psStart > litStart) {
                parts.push({
                  type: "Literal",
                  pos: litStart,
                  end: psStart,
                  value: litBuf,
                  text: src.slice(litStart, psStart)
                });
                litBuf = "";
              }
              parts.push(this.processSubstitution(psStart, raw, ch === CH_LT ? "<" : ">", inner));
              litStart = pos;
            }
          }
          continue;
        }
        break;
      }
      if (ch === CH_BACKSLASH) {
        pos++;
        if (pos < len) {
          if (src.charCodeAt(pos) === CH_NL) {
            pos++;
            valueIsRaw = false;
          } else {
            if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE)
              assignmentState = ASSIGNMENT_INVALID;
            quoted = true;
            keywordEligible = false;
            valueIsRaw = false;
            lastValueChar = src.charCodeAt(pos);
            if (bt) {
              text += src[pos];
              if (bp)
                litBuf += src[pos];
            }
            pos++;
          }
        } else {
          if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE)
            assignmentState = ASSIGNMENT_INVALID;
          quoted = true;
          keywordEligible = false;
          lastValueChar = CH_BACKSLASH;
          if (bt) {
            text += "\\\\";
            if (bp)
              litBuf += "\\\\";
          }
        }
        continue;
      }
      if (ch === CH_SQUOTE) {
        const sqStart = pos;
        if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE)
          assignmentState = ASSIGNMENT_INVALID;
        quoted = true;
        keywordEligible = false;
        valueIsRaw = false;
        pos++;
        const start = pos;
        while (pos < len && src.charCodeAt(pos) !== CH_SQUOTE)
          pos++;
        if (pos > start)
          lastValueChar = src.charCodeAt(pos - 1);
        const value = bt ? src.slice(start, pos) : "";
        if (bt)
          text += value;
        if (pos < len)
          pos++;
        else
          this.errors.push({ message: "unterminated single quote", pos: start - 1 });
        if (bp) {
          if (sqStart > litStart) {
            parts.push({
              type: "Literal",
              pos: litStart,
              end: sqStart,
              value: litBuf,
              text: src.slice(litStart, sqStart)
            });
            litBuf = "";
          }
          parts.push({ type: "SingleQuoted", pos: sqStart, end: pos, value, text: src.slice(sqStart, pos) });
          litStart = pos;
        }
        continue;
      }
      if (ch === CH_DQUOTE) {
        const dqStart = pos;
        if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE)
          assignmentState = ASSIGNMENT_INVALID;
        quoted = true;
        keywordEligible = false;
        valueIsRaw = false;
        pos++;
        this.pos = pos;
        this.readDoubleQuoted();
        pos = this.pos;
        if (this._dqEnd > dqStart + 1)
          lastValueChar = src.charCodeAt(this._dqEnd - 1);
        if (this._dqHasExpansions)
          hasExpansions = true;
        if (bt)
          text += this._dqText;
        if (bp) {
          if (dqStart > litStart) {
            parts.push({
              type: "Literal",
              pos: litStart,
              end: dqStart,
              value: litBuf,
              text: src.slice(litStart, dqStart)
            });
            litBuf = "";
          }
          const dqText = src.slice(dqStart, pos);
          parts.push({
            type: "DoubleQuoted",
            pos: dqStart,
            end: pos,
            text: dqText,
            parts: this._dqParts ?? [
              {
                type: "Literal",
                pos: dqStart + 1,
                end: this._dqEnd,
                value: this._dqText,
                text: src.slice(dqStart + 1, this._dqEnd)
              }
            ]
          });
          litStart = pos;
        }
        continue;
      }
      if (ch === CH_DOLLAR) {
        keywordEligible = false;
        const dollarStart = pos;
        if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE)
          assignmentState = ASSIGNMENT_INVALID;
        const next = pos + 1 < len ? src.charCodeAt(pos + 1) : 0;
        if (next === CH_SQUOTE || next === CH_DQUOTE)
          quoted = true;
        this.pos = pos;
        this.readDollar();
        pos = this.pos;
        if (!this._resultIsRaw)
          valueIsRaw = false;
        if (pos > dollarStart)
          lastValueChar = src.charCodeAt(pos - 1);
        if (this._resultHasExpansion)
          hasExpansions = true;
        if (bt)
          text += this._resultText;
        if (bp) {
          if (this._resultPart) {
            if (dollarStart > litStart) {
              parts.push({
                type: "Literal",
                pos: litStart,
                end: dollarStart,
                value: litBuf,
                text: src.slice(litStart, dollarStart)
              });
              litBuf = "";
            }
            parts.push(this._resultPart);
            litStart = pos;
          } else {
            litBuf += this._resultText;
          }
        }
        continue;
      }
      if (ch === CH_BACKTICK) {
        keywordEligible = false;
        const btStart = pos;
        if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE)
          assignmentState = ASSIGNMENT_INVALID;
        this.pos = pos;
        this.readBacktickExpansion();
        pos = this.pos;
        valueIsRaw = false;
        lastValueChar = src.charCodeAt(pos - 1);
        hasExpansions = true;
        if (bt)
          text += this._resultText;
        if (bp) {
          if (btStart > litStart) {
            parts.push({
              type: "Literal",
              pos: litStart,
              end: btStart,
              value: litBuf,
              text: src.slice(litStart, btStart)
            });
            litBuf = "";
          }
          parts.push(this._resultPart);
          litStart = pos;
        }
        continue;
      }
      if (ch === CH_LBRACE) {
        if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE)
          assignmentState = ASSIGNMENT_INVALID;
        const first = pos + 1 < len ? src.charCodeAt(pos + 1) : 0;
        const braceEnd = first <= CH_SPACE || first === CH_RBRACE ? -1 : this.scanBraceExpansion(pos, braceResults ?? (braceResults = /* @__PURE__ */ new Map()));
        if (braceEnd > 0) {
          keywordEligible = false;
          lastValueChar = src.charCodeAt(braceEnd - 1);
          if (bt) {
            const braceText = src.slice(pos, braceEnd);
            text += braceText;
            if (bp) {
              if (pos > litStart) {
                parts.push({
                  type: "Literal",
                  pos: litStart,
                  end: pos,
                  value: litBuf,
                  text: src.slice(litStart, pos)
                });
                litBuf = "";
              }
              parts.push({
                type: "BraceExpansion",
                pos,
                end: braceEnd,
                text: braceText,
                parts: this.subFieldParts(pos + 1, braceEnd - 1)
              });
              litStart = braceEnd;
            }
          }
          pos = braceEnd;
          continue;
        }
        lastValueChar = CH_LBRACE;
        if (bt) {
          text += "{";
          if (bp)
            litBuf += "{";
        }
        pos++;
        continue;
      }
      pos++;
    }
    if (bp && pos > litStart)
      parts.push({ type: "Literal", pos: litStart, end: pos, value: litBuf, text: src.slice(litStart, pos) });
    this.pos = pos;
    this._wordText = text;
    this._wordRaw = valueIsRaw;
    this._wordQuoted = quoted;
    this._wordHasExpansions = hasExpansions;
    this._wordKeywordEligible = keywordEligible;
    this._wordAssignmentState = assignmentState;
    if (bp) {
      this._wordParts = parts.length > 1 || parts.length === 1 && parts[0].type !== "Literal" ? parts : null;
      if (hasGlobs && ctx !== LexContext.ArrayElement)
        this._wordParts = parseGlobParts(src, fastStart, pos, this._wordParts) ?? null;
    }
  }
  // Arithmetic text gets expansions and quote removal but no process substitution.
  readInnerWordText(insideDoubleQuotes = false, arithmetic = false, globs = false) {
    const src = this.src;
    const len = this.srcEnd;
    let pos = this.pos;
    const start = pos;
    let text = "";
    const bp = this._buildParts;
    let parts;
    let litBuf = "";
    let litStart = 0;
    let preserveLiteral = false;
    let hasGlobs = false;
    let singleQuoted = false;
    if (bp) {
      parts = [];
      litStart = pos;
    }
    while (pos < len) {
      const ch = src.charCodeAt(pos);
      if (ch === CH_BACKSLASH) {
        pos++;
        if (pos < len) {
          if (src.charCodeAt(pos) === CH_NL) {
            pos++;
          } else {
            const next = src.charCodeAt(pos);
            if (insideDoubleQuotes && next !== CH_DOLLAR && next !== CH_BACKTICK && next !== CH_DQUOTE && next !== CH_BACKSLASH && next !== CH_RBRACE) {
              text += "\\\\";
              if (bp)
                litBuf += "\\\\";
              preserveLiteral = true;
            }
            const escaped = src[pos++];
            text += escaped;
            if (bp)
              litBuf += escaped;
          }
        }
        continue;
      }
      if (ch === CH_SQUOTE && !insideDoubleQuotes) {
        const sqStart = pos;
        pos++;
        const start2 = pos;
        while (pos < len && src.charCodeAt(pos) !== CH_SQUOTE)
          pos++;
        const value = src.slice(start2, pos);
        text += value;
        if (pos < len)
          pos++;
        if (bp) {
          if (sqStart > litStart) {
            parts.push({
              type: "Literal",
              pos: litStart,
              end: sqStart,
              value: litBuf,
              text: src.slice(litStart, sqStart)
            });
            litBuf = "";
          }
          parts.push({ type: "SingleQuoted", pos: sqStart, end: pos, value, text: src.slice(sqStart, pos) });
          litStart = pos;
        }
        continue;
      }
      if (ch === CH_DQUOTE) {
        const dqStart = pos;
        pos++;
        this.pos = pos;
        this.readDoubleQuoted(insideDoubleQuotes);
        pos = this.pos;
        text += this._dqText;
        if (bp) {
          if (dqStart > litStart) {
            parts.push({
              type: "Literal",
              pos: litStart,
              end: dqStart,
              value: litBuf,
              text: src.slice(litStart, dqStart)
            });
            litBuf = "";
          }
          const dqText = src.slice(dqStart, pos);
          parts.push({
            type: "DoubleQuoted",
            pos: dqStart,
            end: pos,
            text: dqText,
            parts: this._dqParts ?? [
              {
                type: "Literal",
                pos: dqStart + 1,
                end: this._dqEnd,
                value: this._dqText,
                text: src.slice(dqStart + 1, this._dqEnd)
              }
            ]
          });
          litStart = pos;
        }
        continue;
      }
      if (ch === CH_DOLLAR && !(singleQuoted && src.charCodeAt(pos + 1) === CH_SQUOTE)) {
        const dollarStart = pos;
        this.pos = pos;
        this.readDollar(insideDoubleQuotes);
        pos = this.pos;
        text += this._resultText;
        if (bp) {
          if (this._resultPart) {
            if (dollarStart > litStart) {
              parts.push({
                type: "Literal",
                pos: litStart,
                end: dollarStart,
                value: litBuf,
                text: src.slice(litStart, dollarStart)
              });
              litBuf = "";
            }
            parts.push(this._resultPart);
            litStart = pos;
          } else {
            litBuf += this._resultText;
          }
        }
        continue;
      }
      if (ch === CH_BACKTICK) {
        const btStart = pos;
        this.pos = pos;
        this.readBacktickExpansion(insideDoubleQuotes);
        pos = this.pos;
        text += this._resultText;
        if (bp) {
          if (btStart > litStart) {
            parts.push({
              type: "Literal",
              pos: litStart,
              end: btStart,
              value: litBuf,
              text: src.slice(litStart, btStart)
            });
            litBuf = "";
          }
          parts.push(this._resultPart);
          litStart = pos;
        }
        continue;
      }
      if (!insideDoubleQuotes && !arithmetic && (ch === CH_LT || ch === CH_GT) && pos + 1 < len && src.charCodeAt(pos + 1) === CH_LPAREN) {
        const psStart = pos;
        this.pos = pos + 2;
        const inner = this.extractBalanced();
        pos = this.pos;
        const raw = src.slice(psStart, pos);
        text += raw;
        if (bp) {
          if (psStart > litStart) {
            parts.push({
              type: "Literal",
              pos: litStart,
              end: psStart,
              value: litBuf,
              text: src.slice(litStart, psStart)
            });
            litBuf = "";
          }
          parts.push(this.processSubstitution(psStart, raw, ch === CH_LT ? "<" : ">", inner));
          litStart = pos;
        }
        continue;
      }
      if (ch === CH_SQUOTE)
        singleQuoted = !singleQuoted;
      text += src[pos];
      if (bp) {
        litBuf += src[pos];
        if (globs && (ch === CH_STAR || ch === CH_QUESTION || ch === CH_LBRACKET))
          hasGlobs = true;
      }
      pos++;
    }
    if (bp && pos > litStart)
      parts.push({ type: "Literal", pos: litStart, end: pos, value: litBuf, text: src.slice(litStart, pos) });
    this.pos = pos;
    this._wordText = text;
    this._wordRaw = false;
    this._wordQuoted = false;
    this._wordHasExpansions = false;
    this._wordKeywordEligible = false;
    if (bp) {
      this._wordParts = parts.length > 1 || parts.length === 1 && (parts[0].type !== "Literal" || preserveLiteral) ? parts : null;
      if (hasGlobs)
        this._wordParts = parseGlobParts(src, start, pos, this._wordParts) ?? null;
    }
  }
  subFieldParts(start, end) {
    if (this._nestingDepth >= MAX_SYNTAX_NESTING)
      return void 0;
    return hasEmbeddedWordStructure(this.src, start, end) ? this.parseSubFieldWord(start, end).parts : parseGlobParts(this.src, start, end, void 0);
  }
  // Parse a parameter-expansion sub-field (operand, slice bound, replacement pattern) over
  // the window [start, end) of the original source. Parsing in place \u2014 rather than against a
  // detached slice \u2014 gives the word and any nested substitutions absolute offsets, and
  // composes through nested \${...}. The \`\${...}\` inner is a verbatim substring of the
  // source, so every sub-field offset maps straight back.
  parseSubFieldWord(start, end, context = "word", arithmetic = false) {
    if (start >= end)
      return new WordImpl("", start, start);
    if (this._nestingDepth >= MAX_SYNTAX_NESTING)
      return new WordImpl(this.src.slice(start, end), start, end);
    this._nestingDepth++;
    const savedEnd = this.srcEnd;
    const savedBracketWindow = this._bracketWindow;
    const savedArithmeticBracketWindow = this._arithmeticBracketWindow;
    const savedPos = this.pos;
    const savedText = this._wordText;
    const savedParts = this._wordParts;
    const savedQuoted = this._wordQuoted;
    const savedKeywordEligible = this._wordKeywordEligible;
    this.srcEnd = end;
    this.pos = start;
    this.readInnerWordText(context === "quoted", arithmetic, context === "word");
    const word = new WordImpl(this.src.slice(start, end), start, end);
    if (this._buildParts) {
      word.parts = this._wordParts ?? void 0;
    }
    this.srcEnd = savedEnd;
    this._bracketWindow = savedBracketWindow;
    this._arithmeticBracketWindow = savedArithmeticBracketWindow;
    this.pos = savedPos;
    this._wordText = savedText;
    this._wordParts = savedParts;
    this._wordQuoted = savedQuoted;
    this._wordKeywordEligible = savedKeywordEligible;
    this._nestingDepth--;
    return word;
  }
  skipSQ() {
    while (this.pos < this.srcEnd && this.src.charCodeAt(this.pos) !== CH_SQUOTE)
      this.pos++;
    if (this.pos < this.srcEnd)
      this.pos++;
  }
  skipAnsiCQuoted() {
    const quotePos = this.pos - 1;
    const result = decodeAnsiCQuoted(this.src, this.pos, this.srcEnd);
    this.pos = result.end;
    if (!result.closed)
      this.errors.push({ message: "unterminated ANSI-C quote", pos: quotePos });
  }
  // Plain quoted text is skipped here; the first \`$(\`, \`\${\`, \`$$\`, backtick or the end of input
  // hands the rest to the quote scanner, which owns substitution and nesting-limit decisions.
  skipDQ() {
    const src = this.src;
    const len = this.srcEnd;
    this._unbalanced = false;
    if (this._nestingDepth < MAX_SYNTAX_NESTING) {
      while (this.pos < len) {
        const ch = src.charCodeAt(this.pos);
        if (ch === CH_DQUOTE) {
          this.pos++;
          return;
        }
        if (ch === CH_BACKSLASH) {
          this.pos = Math.min(this.pos + 2, len);
          continue;
        }
        if (ch === CH_BACKTICK)
          break;
        if (ch === CH_DOLLAR) {
          const next = src.charCodeAt(this.pos + 1);
          if (next === CH_LPAREN || next === CH_LBRACE || next === CH_DOLLAR)
            break;
        }
        this.pos++;
      }
    }
    this.extractBalanced(true, true);
  }
  skipSpacesAndTabs() {
    this.pos = skipBlanks(this.src, this.pos, this.srcEnd);
  }
  readDoubleQuoted(unescapeAll = false) {
    const src = this.src;
    const len = this.srcEnd;
    const contentStart = this.pos;
    let hasExpansions = false;
    const bp = this._buildParts;
    const bt = bp || this._buildValue;
    if (!bp) {
      let p = this.pos;
      while (p < len) {
        const c = src.charCodeAt(p);
        if (c === CH_DQUOTE) {
          this._dqText = bt ? src.slice(contentStart, p) : "";
          this._dqEnd = p;
          this.pos = p + 1;
          this._dqHasExpansions = false;
          this._dqParts = null;
          return;
        }
        if (c === CH_DOLLAR || c === CH_BACKTICK || c === CH_BACKSLASH)
          break;
        p++;
      }
    }
    let text = "";
    let parts = null;
    let litBuf = "";
    let litStart = bp ? this.pos : 0;
    while (this.pos < len && src.charCodeAt(this.pos) !== CH_DQUOTE) {
      const runStart = this.pos;
      while (this.pos < len) {
        const c = src.charCodeAt(this.pos);
        if (c === CH_DQUOTE || c === CH_BACKSLASH || c === CH_DOLLAR || c === CH_BACKTICK)
          break;
        this.pos++;
      }
      if (bt && this.pos > runStart) {
        const chunk = src.slice(runStart, this.pos);
        text += chunk;
        if (bp)
          litBuf += chunk;
      }
      if (this.pos >= len || src.charCodeAt(this.pos) === CH_DQUOTE)
        break;
      const ch = src.charCodeAt(this.pos);
      if (ch === CH_BACKSLASH) {
        this.pos++;
        if (this.pos < len) {
          const next = src.charCodeAt(this.pos);
          if (next === CH_NL) {
            this.pos++;
            continue;
          }
          if (bt) {
            if (unescapeAll || next === CH_DOLLAR || next === CH_BACKTICK || next === CH_DQUOTE || next === CH_BACKSLASH) {
              const c = src[this.pos];
              text += c;
              if (bp)
                litBuf += c;
            } else {
              const pair = "\\\\" + src[this.pos];
              text += pair;
              if (bp)
                litBuf += pair;
            }
          }
          this.pos++;
        }
        continue;
      }
      if (ch === CH_DOLLAR) {
        const afterDollar = this.pos + 1 < len ? src.charCodeAt(this.pos + 1) : 0;
        if (afterDollar === CH_DQUOTE || afterDollar === CH_SQUOTE) {
          if (bt) {
            text += "$";
            if (bp)
              litBuf += "$";
          }
          this.pos++;
          continue;
        }
        const expStart = this.pos;
        this.readDollar(true);
        if (bt)
          text += this._resultText;
        if (this._resultHasExpansion)
          hasExpansions = true;
        if (bp) {
          const rp = this._resultPart;
          if (rp && isDQChild(rp)) {
            if (!parts)
              parts = [];
            if (expStart > litStart) {
              parts.push({
                type: "Literal",
                pos: litStart,
                end: expStart,
                value: litBuf,
                text: src.slice(litStart, expStart)
              });
              litBuf = "";
            }
            parts.push(rp);
            litStart = this.pos;
          } else {
            litBuf += this._resultText;
          }
        }
        continue;
      }
      if (ch === CH_BACKTICK) {
        const btStart = this.pos;
        this.readBacktickExpansion(true);
        if (bt)
          text += this._resultText;
        hasExpansions = true;
        if (bp && this._resultPart && isDQChild(this._resultPart)) {
          if (!parts)
            parts = [];
          if (btStart > litStart) {
            parts.push({
              type: "Literal",
              pos: litStart,
              end: btStart,
              value: litBuf,
              text: src.slice(litStart, btStart)
            });
            litBuf = "";
          }
          parts.push(this._resultPart);
          litStart = this.pos;
        }
        continue;
      }
    }
    if (bp && parts && this.pos > litStart)
      parts.push({ type: "Literal", pos: litStart, end: this.pos, value: litBuf, text: src.slice(litStart, this.pos) });
    this._dqEnd = this.pos;
    if (this.pos < len)
      this.pos++;
    else
      this.errors.push({ message: "unterminated double quote", pos: contentStart - 1 });
    this._dqText = text;
    this._dqHasExpansions = hasExpansions;
    this._dqParts = parts;
  }
  readDollar(insideDoubleQuotes = false) {
    const dollarPos = this.pos;
    this.pos++;
    const src = this.src;
    const len = this.srcEnd;
    const bt = this._buildParts || this._buildValue;
    if (this.pos >= len) {
      this._resultText = "$";
      this._resultIsRaw = true;
      this._resultHasExpansion = false;
      this._resultPart = void 0;
      return;
    }
    const logicalPos = skipLineContinuations(src, this.pos, len);
    if (logicalPos > this.pos && src.charCodeAt(logicalPos) === CH_LPAREN && src.charCodeAt(logicalPos + 1) !== CH_LPAREN)
      this.pos = logicalPos;
    const ch = src.charCodeAt(this.pos);
    if (ch === CH_LPAREN) {
      if (this.pos + 1 < len && src.charCodeAt(this.pos + 1) === CH_LPAREN) {
        const savedPos = this.pos;
        const savedErrors = this.errors.length;
        this.readArithmeticExpansion(dollarPos);
        if (!this._notArithmetic)
          return;
        this.errors.length = savedErrors;
        this.pos = savedPos;
      }
      this.readCommandSubstitution(dollarPos);
      return;
    }
    if (ch === CH_LBRACE) {
      const after = this.pos + 1 < len ? src.charCodeAt(this.pos + 1) : 0;
      if (after === CH_SPACE || after === CH_TAB || after === CH_NL) {
        this.readBraceCommandSubstitution();
        return;
      }
      if (after === CH_PIPE) {
        this.readValueSubstitution();
        return;
      }
      this.readParameterExpansion(insideDoubleQuotes);
      return;
    }
    if (ch === CH_SQUOTE) {
      this.pos++;
      if (bt) {
        const value = this.readAnsiCQuoted();
        this._resultText = value;
        this._resultPart = this._buildParts ? { type: "AnsiCQuoted", pos: dollarPos, end: this.pos, text: src.slice(dollarPos, this.pos), value } : void 0;
      } else {
        this.skipAnsiCQuoted();
        this._resultText = "";
        this._resultPart = void 0;
      }
      this._resultIsRaw = false;
      this._resultHasExpansion = false;
      return;
    }
    if (ch === CH_DQUOTE) {
      this.pos++;
      this.readDoubleQuoted(insideDoubleQuotes);
      this._resultText = this._dqText;
      this._resultIsRaw = false;
      this._resultHasExpansion = this._dqHasExpansions;
      if (this._buildParts) {
        const text = src.slice(dollarPos, this.pos);
        this._resultPart = {
          type: "LocaleString",
          pos: dollarPos,
          end: this.pos,
          text,
          parts: this._dqParts ?? [
            {
              type: "Literal",
              pos: dollarPos + 2,
              end: this._dqEnd,
              value: this._dqText,
              text: src.slice(dollarPos + 2, this._dqEnd)
            }
          ]
        };
      } else {
        this._resultPart = void 0;
      }
      return;
    }
    if (ch === CH_AT || ch === CH_STAR || ch === CH_HASH || ch === CH_QUESTION || ch === CH_DASH || ch === CH_DOLLAR || ch === CH_BANG || ch >= CH_0 && ch <= CH_9) {
      this.pos++;
      const text = bt ? src.slice(this.pos - 2, this.pos) : "";
      this._resultText = text;
      this._resultIsRaw = true;
      this._resultHasExpansion = false;
      this._resultPart = this._buildParts ? { type: "SimpleExpansion", pos: dollarPos, end: this.pos, text } : void 0;
      return;
    }
    if (ch < 128 && isIdChar[ch] & 1) {
      const namePos = this.pos - 1;
      while (this.pos < len) {
        const c = src.charCodeAt(this.pos);
        if (c < 128 && isIdChar[c] & 2)
          this.pos++;
        else
          break;
      }
      const text = bt ? src.slice(namePos, this.pos) : "";
      this._resultText = text;
      this._resultIsRaw = true;
      this._resultHasExpansion = false;
      this._resultPart = this._buildParts ? { type: "SimpleExpansion", pos: dollarPos, end: this.pos, text } : void 0;
      return;
    }
    if (ch === CH_LBRACKET) {
      const errorCount = this._errors === null ? 0 : this._errors.length;
      const close = this.findClosingArithmeticBracket(this.pos + 1);
      if (close !== -1) {
        const bodyStart = this.pos + 1;
        const body = src.slice(bodyStart, close);
        this.pos = close + 1;
        const text = bt ? src.slice(dollarPos, this.pos) : "";
        this._resultText = text;
        this._resultIsRaw = true;
        this._resultHasExpansion = false;
        this._resultPart = this._buildParts ? this.arithmeticExpansion(bodyStart - 2, text, body, bodyStart) : void 0;
        return;
      }
      if (this._errors !== null)
        this._errors.length = errorCount;
    }
    this._resultText = "$";
    this._resultIsRaw = true;
    this._resultHasExpansion = false;
    this._resultPart = void 0;
  }
  scanArithmeticBody() {
    this._notArithmetic = false;
    this._arithUnterminated = false;
    this.pos += 2;
    let depth = 1;
    let parenDepth = 0;
    let parentParenDepth = 0;
    let parenDepths;
    let reported = false;
    const src = this.src;
    const len = this.srcEnd;
    const start = this.pos;
    while (this.pos < len && depth > 0) {
      const c = src.charCodeAt(this.pos);
      if (c === CH_BACKSLASH) {
        this.pos += this.pos + 1 < len ? 2 : 1;
      } else if (c === CH_SQUOTE) {
        this.pos++;
        this.skipSQ();
      } else if (c === CH_DQUOTE) {
        this.pos++;
        this.skipDQ();
      } else if (c === CH_BACKTICK) {
        this.pos++;
        while (this.pos < len && src.charCodeAt(this.pos) !== CH_BACKTICK) {
          if (src.charCodeAt(this.pos) === CH_BACKSLASH)
            this.pos++;
          this.pos++;
        }
        if (this.pos < len)
          this.pos++;
      } else if (c === CH_DOLLAR && this.pos + 2 < len && src.charCodeAt(this.pos + 1) === CH_LPAREN && src.charCodeAt(this.pos + 2) !== CH_LPAREN) {
        const dollarPos = this.pos;
        this.pos += 2;
        this.extractBalanced();
        if (this._unbalanced)
          this.errors.push({ message: "unterminated command substitution", pos: dollarPos });
      } else if (c === CH_DOLLAR && this.pos + 1 < len && src.charCodeAt(this.pos + 1) === CH_LBRACE) {
        const close = this.findClosingBrace(this.pos + 2, len);
        this.pos = close === -1 ? len : close + 1;
      } else if ((c === CH_LT || c === CH_GT) && this.pos + 1 < len && src.charCodeAt(this.pos + 1) === CH_LPAREN) {
        this.pos += 2;
        this.extractBalanced();
      } else if (c === CH_LPAREN) {
        if (src.charCodeAt(this.pos - 1) === CH_DOLLAR && src.charCodeAt(this.pos + 1) === CH_LPAREN) {
          if (depth === 1)
            parentParenDepth = parenDepth;
          else
            (parenDepths ?? (parenDepths = [])).push(parenDepth);
          depth++;
          parenDepth = 0;
          if (depth + this._nestingDepth > MAX_SYNTAX_NESTING && !reported) {
            this.errors.push({ message: "maximum arithmetic expansion nesting depth exceeded", pos: this.pos - 1 });
            reported = true;
          }
          this.pos += 2;
        } else {
          if (++parenDepth + depth - 1 + this._nestingDepth > MAX_SYNTAX_NESTING && !reported) {
            this.errors.push({ message: "maximum arithmetic expression nesting depth exceeded", pos: this.pos });
            reported = true;
          }
          this.pos++;
        }
      } else if (c === CH_RPAREN && parenDepth > 0) {
        parenDepth--;
        this.pos++;
      } else if (c === CH_RPAREN && this.pos + 1 < len && src.charCodeAt(this.pos + 1) === CH_RPAREN) {
        if (--depth === 0) {
          this.pos += 2;
          break;
        }
        parenDepth = depth === 1 ? parentParenDepth : parenDepths.pop();
        this.pos += 2;
      } else if (c === CH_RPAREN && depth === 1) {
        this._notArithmetic = true;
        return "";
      } else {
        this.pos++;
      }
    }
    const bt = this._buildParts || this._buildValue;
    if (depth > 0) {
      this._arithUnterminated = true;
      return bt ? src.slice(start, this.pos) : "";
    }
    return bt ? src.slice(start, this.pos - 2) : "";
  }
  readArithmeticExpansion(dollarPos) {
    const bodyStart = this.pos + 2;
    const body = this.scanArithmeticBody();
    if (this._notArithmetic)
      return;
    if (this._arithUnterminated)
      this.errors.push({ message: "unterminated arithmetic expansion", pos: dollarPos });
    const text = this._buildParts || this._buildValue ? this.src.slice(dollarPos, this.pos) : "";
    this._resultText = text;
    this._resultIsRaw = true;
    this._resultHasExpansion = false;
    this._resultPart = this._buildParts ? this.arithmeticExpansion(dollarPos, text, body, bodyStart) : void 0;
  }
  arithmeticExpansion(pos, text, body, bodyStart) {
    return new ArithmeticExpansionImpl(pos, this.pos, text, {
      source: this.src,
      body,
      offset: bodyStart,
      depth: this._nestingDepth,
      context: this.substitutionContext
    });
  }
  readArithmeticCommand(out, tokenStart) {
    const savedBuildValue = this._buildValue;
    this._buildValue = true;
    const body = this.scanArithmeticBody();
    this._buildValue = savedBuildValue;
    if (this._arithUnterminated)
      this.errors.push({ message: "unterminated arithmetic command", pos: tokenStart });
    setToken(out, Token.ArithCmd, body, tokenStart, this.pos);
  }
  readCommandSubstitution(dollarPos) {
    const openPos = this.pos;
    this.pos++;
    const inner = this.extractBalanced();
    if (this._unbalanced)
      this.errors.push({ message: "unterminated command substitution", pos: dollarPos });
    const bt = this._buildParts || this._buildValue;
    const rawText = bt ? this.src.slice(dollarPos, this.pos) : "";
    const text = !bt || openPos === dollarPos + 1 ? rawText : "$" + this.src.slice(openPos, this.pos);
    this._resultText = text;
    this._resultIsRaw = openPos === dollarPos + 1;
    this._resultHasExpansion = true;
    if (this._buildParts) {
      this._resultPart = this.commandExpansion(dollarPos, rawText, openPos + 1, inner, !this._unbalanced);
    } else {
      this._resultPart = void 0;
    }
  }
  readBraceCommandSubstitution() {
    this.readBraceSubstitution(1);
  }
  readValueSubstitution() {
    this.readBraceSubstitution(2);
  }
  readBraceSubstitution(skip) {
    const dollarPos = this.pos - 1;
    this.pos += skip;
    const src = this.src;
    const len = this.srcEnd;
    let depth = 1;
    const start = this.pos;
    while (this.pos < len) {
      const c = src.charCodeAt(this.pos);
      if (c === CH_LBRACE)
        depth++;
      else if (c === CH_RBRACE) {
        if (--depth === 0) {
          this.pos++;
          break;
        }
      } else if (c === CH_SQUOTE) {
        this.pos++;
        this.skipSQ();
        continue;
      } else if (c === CH_DQUOTE) {
        this.pos++;
        this.skipDQ();
        continue;
      } else if (c === CH_BACKSLASH)
        this.pos++;
      this.pos++;
    }
    this._resultIsRaw = true;
    this._resultHasExpansion = true;
    if (this._buildParts || this._buildValue) {
      const rawInner = src.slice(start, this.pos - 1);
      const inner = rawInner.trim();
      const text = src.slice(dollarPos, this.pos);
      this._resultText = text;
      if (this._buildParts) {
        const innerStart = start + (rawInner.length - rawInner.trimStart().length);
        this._resultPart = this.commandExpansion(dollarPos, text, innerStart, inner);
      } else {
        this._resultPart = void 0;
      }
    } else {
      this._resultText = "";
      this._resultPart = void 0;
    }
  }
  readBacktickExpansion(insideDoubleQuotes = false) {
    this.pos++;
    const src = this.src;
    const len = this.srcEnd;
    const start = this.pos;
    if (!this._buildParts && !this._buildValue) {
      while (this.pos < len && src.charCodeAt(this.pos) !== CH_BACKTICK) {
        if (src.charCodeAt(this.pos) === CH_BACKSLASH && this.pos + 1 < len)
          this.pos++;
        this.pos++;
      }
      if (this.pos < len)
        this.pos++;
      else
        this.errors.push({ message: "unterminated backtick", pos: start - 1 });
      this._resultText = "";
      this._resultIsRaw = false;
      this._resultHasExpansion = true;
      this._resultPart = void 0;
      return;
    }
    let inner = "";
    let hasEscapes = false;
    while (this.pos < len && src.charCodeAt(this.pos) !== CH_BACKTICK) {
      if (src.charCodeAt(this.pos) === CH_BACKSLASH) {
        hasEscapes = true;
        break;
      }
      this.pos++;
    }
    if (!hasEscapes) {
      inner = src.slice(start, this.pos);
    } else {
      inner = src.slice(start, this.pos);
      while (this.pos < len && src.charCodeAt(this.pos) !== CH_BACKTICK) {
        if (src.charCodeAt(this.pos) === CH_BACKSLASH) {
          this.pos++;
          if (this.pos < len) {
            const c = src.charCodeAt(this.pos);
            if (c === CH_DOLLAR || c === CH_BACKTICK || c === CH_BACKSLASH || insideDoubleQuotes && c === CH_DQUOTE) {
              inner += src[this.pos];
            } else {
              inner += "\\\\" + src[this.pos];
            }
            this.pos++;
          }
        } else {
          const runStart = this.pos;
          while (this.pos < len) {
            const c = src.charCodeAt(this.pos);
            if (c === CH_BACKTICK || c === CH_BACKSLASH)
              break;
            this.pos++;
          }
          inner += src.slice(runStart, this.pos);
        }
      }
    }
    if (this.pos < len)
      this.pos++;
    else
      this.errors.push({ message: "unterminated backtick", pos: start - 1 });
    const text = src.slice(start - 1, this.pos);
    this._resultText = inner;
    this._resultHasExpansion = true;
    if (this._buildParts) {
      this._resultPart = hasEscapes ? this.decodedCommandExpansion(start - 1, text, inner) : this.commandExpansion(start - 1, text, start, inner);
    } else {
      this._resultPart = void 0;
    }
  }
  readParameterExpansion(insideDoubleQuotes) {
    const src = this.src;
    const len = this.srcEnd;
    const start = this.pos;
    this.pos++;
    let depth = 1;
    let reported = false;
    while (this.pos < len && depth > 0) {
      const ch = src.charCodeAt(this.pos);
      if (ch === CH_DOLLAR) {
        const next = this.pos + 1 < len ? src.charCodeAt(this.pos + 1) : 0;
        if (next === CH_LBRACE) {
          depth++;
          if (this._nestingDepth + depth > MAX_SYNTAX_NESTING && !reported) {
            this.errors.push({ message: "maximum parameter expansion nesting depth exceeded", pos: this.pos });
            reported = true;
          }
          this.pos += 2;
          continue;
        }
        if (next === CH_DOLLAR) {
          this.pos += 2;
          continue;
        }
        if (next === CH_LPAREN) {
          const dollarPos = this.pos;
          this.pos += 2;
          this.extractBalanced();
          if (this._unbalanced)
            this.errors.push({ message: "unterminated command substitution", pos: dollarPos });
          continue;
        }
      } else if (ch === CH_BACKTICK) {
        this.pos++;
        while (this.pos < len && src.charCodeAt(this.pos) !== CH_BACKTICK) {
          if (src.charCodeAt(this.pos) === CH_BACKSLASH)
            this.pos++;
          this.pos++;
        }
        if (this.pos < len)
          this.pos++;
        continue;
      } else if (ch === CH_RBRACE) {
        if (--depth === 0) {
          this.pos++;
          break;
        }
      } else if (ch === CH_BACKSLASH) {
        if (this.pos + 1 < len)
          this.pos++;
      } else if (ch === CH_SQUOTE) {
        this.pos++;
        if (this.pos > start + 1 && src.charCodeAt(this.pos - 2) === CH_DOLLAR)
          this.skipAnsiCQuoted();
        else
          this.skipSQ();
        continue;
      } else if (ch === CH_DQUOTE) {
        this.pos++;
        this.skipDQ();
        continue;
      }
      this.pos++;
    }
    const closed = depth === 0;
    if (!closed)
      this.errors.push({ message: "unterminated parameter expansion", pos: start - 1 });
    const text = this._buildParts || this._buildValue ? src.slice(start - 1, this.pos) : "";
    this._resultText = text;
    this._resultIsRaw = true;
    this._resultHasExpansion = false;
    if (this._buildParts) {
      const inner = src.slice(start + 1, closed ? this.pos - 1 : this.pos);
      this._resultPart = this.parseParamInner(text, inner, start + 1, insideDoubleQuotes);
    } else {
      this._resultPart = void 0;
    }
  }
  // \`innerStart\` is the absolute offset of \`inner\` in the original source, so each sub-field
  // word is parsed in place at its true position. \`sub(a, b)\` maps inner-relative offsets to
  // that absolute window.
  parseParamInner(text, inner, innerStart, insideDoubleQuotes) {
    const result = {
      type: "ParameterExpansion",
      pos: innerStart - 2,
      end: this.pos,
      text,
      parameter: "",
      parameterPos: innerStart,
      parameterEnd: innerStart,
      prefix: void 0,
      index: void 0,
      operation: void 0
    };
    const ilen = inner.length;
    if (ilen === 0)
      return result;
    const sub = (a, b, context = "word") => this.parseSubFieldWord(innerStart + a, innerStart + b, context);
    const closeBracket = (start) => {
      const close = this.findClosingBracket(innerStart + start, innerStart + ilen);
      return close === -1 ? -1 : close - innerStart;
    };
    let i = 0;
    if (ilen > 1 && inner.charCodeAt(0) === CH_BANG) {
      result.prefix = "!";
      i = 1;
    }
    if (ilen > 1 && inner.charCodeAt(0) === CH_HASH) {
      const nameEnd = this.scanParamName(inner, 1);
      let parameterEnd = nameEnd;
      let indexEnd = -1;
      if (parameterEnd < ilen && inner.charCodeAt(parameterEnd) === CH_LBRACKET) {
        indexEnd = closeBracket(parameterEnd + 1);
        if (indexEnd !== -1)
          parameterEnd = indexEnd + 1;
      }
      if (nameEnd > 1 && parameterEnd === ilen) {
        result.prefix = "#";
        result.parameter = inner.slice(1, nameEnd);
        result.parameterPos = innerStart + 1;
        result.parameterEnd = innerStart + nameEnd;
        if (indexEnd !== -1)
          result.index = sub(nameEnd + 1, indexEnd, "embedded");
        return result;
      }
    }
    const nameStart = i;
    i = this.scanParamName(inner, i);
    result.parameter = inner.slice(nameStart, i);
    result.parameterPos = innerStart + nameStart;
    result.parameterEnd = innerStart + i;
    if (i < ilen && inner.charCodeAt(i) === CH_LBRACKET) {
      const closeB = closeBracket(i + 1);
      if (closeB !== -1) {
        result.index = sub(i + 1, closeB, "embedded");
        i = closeB + 1;
      }
    }
    if (i >= ilen)
      return result;
    const pos = innerStart + i;
    const end = innerStart + ilen;
    const opChar = inner.charCodeAt(i);
    const nextChar = inner.charCodeAt(i + 1);
    const defaultChar = inner[opChar === CH_COLON ? i + 1 : i];
    if (defaultChar === "-" || defaultChar === "=" || defaultChar === "+" || defaultChar === "?") {
      const operandStart = i + (opChar === CH_COLON ? 2 : 1);
      result.operation = {
        type: "Default",
        pos,
        end,
        operatorEnd: innerStart + operandStart,
        operator: opChar === CH_COLON ? \`:\${defaultChar}\` : defaultChar,
        operand: sub(operandStart, ilen, insideDoubleQuotes ? "quoted" : "word")
      };
      return result;
    }
    if (opChar === CH_COLON) {
      i++;
      const sliceStart = innerStart + i;
      const colonIdx = findUnnested(inner.slice(i), CH_COLON, true, (index, quoted) => {
        return this.findNestedShellEnd(sliceStart + index, end, quoted) - sliceStart;
      });
      result.operation = {
        type: "Slice",
        pos,
        end,
        operatorEnd: sliceStart,
        operator: ":",
        offset: sub(i, colonIdx === -1 ? ilen : i + colonIdx, "embedded"),
        length: colonIdx === -1 ? void 0 : sub(i + colonIdx + 1, ilen, "embedded")
      };
      return result;
    }
    if (opChar === CH_HASH || opChar === CH_PERCENT) {
      const doubled = nextChar === opChar;
      const operator = opChar === CH_HASH ? doubled ? "##" : "#" : doubled ? "%%" : "%";
      const operandStart = i + (doubled ? 2 : 1);
      result.operation = {
        type: "Remove",
        pos,
        end,
        operatorEnd: innerStart + operandStart,
        operator,
        operand: sub(operandStart, ilen)
      };
      return result;
    }
    if (opChar === CH_SLASH) {
      i++;
      let operator = "/";
      if (nextChar === CH_SLASH || nextChar === CH_HASH || nextChar === CH_PERCENT) {
        operator = nextChar === CH_SLASH ? "//" : nextChar === CH_HASH ? "/#" : "/%";
        i++;
      }
      let separatorStart = i;
      if (nextChar === CH_SLASH) {
        separatorStart = skipLineContinuations(inner, i, ilen);
        if (inner.charCodeAt(separatorStart) === CH_SLASH)
          separatorStart++;
      }
      const sepIdx = findUnnested(inner.slice(separatorStart), CH_SLASH);
      const patternEnd = sepIdx === -1 ? ilen : separatorStart + sepIdx;
      result.operation = {
        type: "Replace",
        pos,
        end,
        operatorEnd: innerStart + i,
        operator,
        pattern: sub(i, patternEnd),
        replacement: sub(sepIdx === -1 ? ilen : patternEnd + 1, ilen)
      };
      return result;
    }
    if (opChar === CH_CARET || opChar === CH_COMMA) {
      const doubled = nextChar === opChar;
      const operator = opChar === CH_CARET ? doubled ? "^^" : "^" : doubled ? ",," : ",";
      const operandStart = i + (doubled ? 2 : 1);
      result.operation = {
        type: "CaseModification",
        pos,
        end,
        operatorEnd: innerStart + operandStart,
        operator,
        operand: operandStart === ilen ? void 0 : sub(operandStart, ilen)
      };
      return result;
    }
    if (result.prefix === "!" && result.index === void 0 && i + 1 === ilen && (opChar === CH_AT || opChar === CH_STAR)) {
      result.operation = { type: "Names", pos, end, operatorEnd: end, operator: opChar === CH_AT ? "@" : "*" };
      return result;
    }
    if (opChar === CH_AT) {
      result.operation = {
        type: "Transform",
        pos,
        end,
        operatorEnd: pos + 1,
        operator: "@",
        operand: sub(i + 1, ilen)
      };
      return result;
    }
    result.operation = { type: "Unknown", pos, end, operatorEnd: end, operator: inner.slice(i) };
    return result;
  }
  findNestedShellEnd(start, end, quoted) {
    const ch = this.src.charCodeAt(start);
    if (ch === CH_BACKTICK) {
      let pos = start + 1;
      while (pos < end) {
        const current = this.src.charCodeAt(pos);
        if (current === CH_BACKSLASH) {
          pos += 2;
          continue;
        }
        pos++;
        if (current === CH_BACKTICK)
          return pos;
      }
      return end;
    }
    let close;
    if (ch === CH_DOLLAR) {
      const next = start + 1;
      if (next < end && this.src.charCodeAt(next) === CH_LBRACE) {
        close = this.findClosingBrace(next + 1, end);
      } else {
        const open = skipLineContinuations(this.src, next, end);
        if (open >= end || this.src.charCodeAt(open) !== CH_LPAREN)
          return start;
        close = this.findClosingParenthesis(open + 1, end);
      }
    } else {
      const open = start + 1;
      if (quoted || ch !== CH_LT && ch !== CH_GT || open >= end || this.src.charCodeAt(open) !== CH_LPAREN) {
        return start;
      }
      close = this.findClosingParenthesis(open + 1, end);
    }
    return close === -1 ? end : close + 1;
  }
  scanParamName(s, start) {
    let i = start;
    if (i >= s.length)
      return i;
    const c = s.charCodeAt(i);
    if (c === CH_AT || c === CH_STAR || c === CH_HASH || c === CH_QUESTION || c === CH_DASH || c === CH_DOLLAR || c === CH_BANG) {
      return i + 1;
    }
    if (c >= CH_0 && c <= CH_9) {
      while (i < s.length && s.charCodeAt(i) >= CH_0 && s.charCodeAt(i) <= CH_9)
        i++;
      return i;
    }
    if (c >= CH_a && c <= CH_z || c >= CH_A && c <= CH_Z || c === CH_UNDERSCORE) {
      i++;
      while (i < s.length) {
        const ch = s.charCodeAt(i);
        if (ch >= CH_a && ch <= CH_z || ch >= CH_A && ch <= CH_Z || ch >= CH_0 && ch <= CH_9 || ch === CH_UNDERSCORE)
          i++;
        else
          break;
      }
    }
    return i;
  }
  readAnsiCQuoted() {
    const quotePos = this.pos - 1;
    const result = decodeAnsiCQuoted(this.src, this.pos, this.srcEnd);
    this.pos = result.end;
    if (!result.closed)
      this.errors.push({ message: "unterminated ANSI-C quote", pos: quotePos });
    return result.value;
  }
  // Quotes resume when a nested substitution returns to their parenthesis depth.
  extractBalanced(useGrammar = true, quoteOnly = false) {
    const src = this.src;
    const len = this.srcEnd;
    const bt = this._buildParts || this._buildValue;
    let depth = quoteOnly ? 0 : 1;
    const start = this.pos;
    this._unbalanced = false;
    const knownEnd = useGrammar && !quoteOnly ? this.substitutionContext.boundaries?.get(start) : void 0;
    if (knownEnd !== void 0 && knownEnd <= len && this._nestingDepth < MAX_SYNTAX_NESTING) {
      this.pos = knownEnd;
      return bt ? src.slice(start, knownEnd - 1) : "";
    }
    let wordStart = true;
    while (!quoteOnly && this.pos < len) {
      const c = src.charCodeAt(this.pos);
      if (c === CH_RPAREN) {
        const result = bt ? src.slice(start, this.pos) : "";
        this.pos++;
        return result;
      } else if (c === CH_LPAREN || c === CH_BACKSLASH || c === CH_SQUOTE || c === CH_DQUOTE || c === CH_BACKTICK || c === CH_DOLLAR && (src.charCodeAt(this.pos + 1) === CH_SQUOTE || src.charCodeAt(this.pos + 1) === CH_DOLLAR || src.charCodeAt(this.pos + 1) === CH_LBRACE)) {
        break;
      } else if (c === CH_HASH && wordStart) {
        break;
      } else if (c === 99 && wordStart && this.pos + 3 < len && src.charCodeAt(this.pos + 1) === 97 && src.charCodeAt(this.pos + 2) === 115 && src.charCodeAt(this.pos + 3) === 101 && (this.pos + 4 >= len || src.charCodeAt(this.pos + 4) < 128 && charType[src.charCodeAt(this.pos + 4)] & 1)) {
        break;
      } else {
        if (c === CH_LT && this.pos + 1 < len) {
          const next = src.charCodeAt(this.pos + 1);
          if (next === CH_LT || next === CH_BACKSLASH)
            break;
        }
        wordStart = c < 128 && (charType[c] & 1) !== 0;
        this.pos++;
      }
    }
    const errorCount = this._errors?.length ?? 0;
    let caseDepth = 0;
    let caseParens = 0;
    let argumentCases = 0;
    const wordStartAfterParen = [];
    let pendingDelims = null;
    let scripts;
    let arithBase = -1;
    let arithExtent = start >= 2 && src.charCodeAt(start) === CH_LPAREN && src.charCodeAt(start - 1) === CH_LPAREN && src.charCodeAt(start - 2) === CH_DOLLAR;
    let substitutions = 0;
    let reported = false;
    const quotes = quoteOnly ? [{ close: CH_DQUOTE, depth: 0 }] : [];
    let quotedDepth = quoteOnly ? 1 : 0;
    let parameterDepth = 0;
    let arithmeticOpens;
    let continuedDollarPos = -1;
    let continuedParenPos = -1;
    let escapedEnd = -1;
    let lastParenEnd = -1;
    let checkedGrammar = false;
    while (this.pos < len && (depth > 0 || quotes.length > 0)) {
      let ch = src.charCodeAt(this.pos);
      const quote = quotes.length === 0 ? void 0 : quotes[quotes.length - 1];
      if (quote !== void 0 && quote.depth === depth) {
        let commandOpen = false;
        if (ch === CH_BACKSLASH) {
          this.pos = Math.min(this.pos + 2, len);
          continue;
        }
        if (ch === quote.close) {
          quotes.pop();
          if (ch === CH_DQUOTE)
            quotedDepth--;
          else
            parameterDepth--;
          this.pos++;
          if (quoteOnly && depth === 0 && quotes.length === 0)
            return "";
          continue;
        }
        if (ch === CH_DQUOTE) {
          quotes.push({ close: CH_DQUOTE, depth });
          quotedDepth++;
        } else if (ch === CH_SQUOTE && quote.close === CH_RBRACE) {
          this.pos++;
          this.skipSQ();
          continue;
        } else if (ch === CH_BACKTICK) {
          this.pos++;
          while (this.pos < len && src.charCodeAt(this.pos) !== CH_BACKTICK) {
            if (src.charCodeAt(this.pos) === CH_BACKSLASH)
              this.pos++;
            if (this.pos < len)
              this.pos++;
          }
          if (this.pos < len)
            this.pos++;
          continue;
        } else if (ch === CH_DOLLAR) {
          const next = src.charCodeAt(this.pos + 1);
          if (next === CH_SQUOTE && quote.close === CH_RBRACE) {
            this.pos += 2;
            this.skipAnsiCQuoted();
            continue;
          }
          if (next === CH_LBRACE) {
            quotes.push({ close: CH_RBRACE, depth });
            parameterDepth++;
            this.pos++;
          } else if (next === CH_LPAREN) {
            this.pos++;
            ch = CH_LPAREN;
            commandOpen = true;
          } else if (next === CH_DOLLAR) {
            this.pos += src.charCodeAt(this.pos + 2) === CH_LPAREN ? 1 : 2;
            continue;
          }
        }
        if (!reported && this._nestingDepth + Math.max(quotedDepth, parameterDepth) > MAX_SYNTAX_NESTING) {
          this.errors.push({ message: "maximum word nesting depth exceeded", pos: this.pos });
          reported = true;
        }
        if (!commandOpen) {
          this.pos++;
          while (this.pos < len) {
            const c = src.charCodeAt(this.pos);
            if (c === CH_BACKSLASH || c === CH_DQUOTE || c === CH_DOLLAR || c === CH_BACKTICK || c === CH_RBRACE || c === CH_SQUOTE)
              break;
            this.pos++;
          }
          continue;
        }
      }
      if (ch === CH_HASH && lastParenEnd !== -1 && !arithExtent && arithBase < 0 && useGrammar && !checkedGrammar && this._nestingDepth + (scripts?.length ?? 0) < MAX_SYNTAX_NESTING && skipBlanks(src, lastParenEnd, len) === this.pos) {
        checkedGrammar = true;
        const scope = scripts?.[scripts.length - 1];
        const end = this.findSubstitutionEnd(scope?.start ?? start, len, this._nestingDepth + (scripts?.length ?? 0) + 1);
        if (end !== -1) {
          if (scope === void 0) {
            this.pos = end;
            return bt ? src.slice(start, end - 1) : "";
          }
          this.pos = end - 1;
          depth = scope.depth + 1;
          caseDepth = 0;
          caseParens = 0;
          argumentCases = 0;
          wordStartAfterParen.length = scope.parens + 1;
          ch = CH_RPAREN;
        }
      }
      if (ch === CH_LPAREN) {
        const prev = this.pos > start && this.pos !== escapedEnd ? src.charCodeAt(this.pos - 1) : 0;
        const commandDollarPos = prev === CH_DOLLAR ? this.pos - 1 : this.pos === continuedParenPos ? continuedDollarPos : -1;
        const wordParen = commandDollarPos !== -1 || prev === CH_LT || prev === CH_GT || prev === CH_EQ || prev === CH_AT || prev === CH_QUESTION || prev === CH_STAR || prev === CH_PLUS || prev === CH_BANG || prev === CH_LPAREN && wordStartAfterParen[wordStartAfterParen.length - 1] === false || arithExtent && this.pos === start;
        const script = commandDollarPos !== -1 && src.charCodeAt(this.pos + 1) !== CH_LPAREN || (prev === CH_LT || prev === CH_GT) && arithBase < 0 && !arithExtent;
        if (script) {
          (scripts ?? (scripts = [])).push({
            start: this.pos + 1,
            dollar: commandDollarPos,
            depth,
            parens: wordStartAfterParen.length,
            caseDepth,
            caseParens,
            argumentCases,
            arithBase,
            arithExtent,
            substitutions,
            checkedGrammar,
            pendingDelims
          });
          caseDepth = 0;
          caseParens = 0;
          argumentCases = 0;
          arithBase = -1;
          arithExtent = false;
          checkedGrammar = false;
          pendingDelims = null;
        }
        wordStartAfterParen.push(!wordParen);
        wordStart = true;
        if (!script && arithBase < 0 && this.pos + 1 < len && src.charCodeAt(this.pos + 1) === CH_LPAREN) {
          arithBase = depth;
        }
        if (commandDollarPos !== -1) {
          if (script)
            substitutions++;
          else
            (arithmeticOpens ?? (arithmeticOpens = [])).push(depth);
          if (substitutions + (arithmeticOpens?.length ?? 0) + this._nestingDepth + (quoteOnly ? 0 : 1) > MAX_SYNTAX_NESTING && !reported) {
            this.errors.push({ message: "maximum command substitution nesting depth exceeded", pos: commandDollarPos });
            reported = true;
          }
        }
        continuedDollarPos = -1;
        continuedParenPos = -1;
        depth++;
        if (caseDepth > 0)
          caseParens++;
        this.pos++;
      } else if (ch === CH_RPAREN) {
        if (caseDepth > 0 && caseParens === 0) {
          this.pos++;
          wordStart = true;
        } else {
          if (caseDepth > 0)
            caseParens--;
          depth--;
          if (depth === 0 && !quoteOnly) {
            const result = bt ? src.slice(start, this.pos) : "";
            this.pos++;
            return result;
          }
          if (depth <= arithBase)
            arithBase = -1;
          if (arithmeticOpens !== void 0) {
            while (arithmeticOpens.length > 0 && arithmeticOpens[arithmeticOpens.length - 1] >= depth)
              arithmeticOpens.pop();
          }
          wordStart = wordStartAfterParen.pop() ?? true;
          this.pos++;
          const scope = scripts?.[scripts.length - 1];
          if (scope !== void 0 && scope.depth === depth) {
            scripts.pop();
            caseDepth = scope.caseDepth;
            caseParens = scope.caseParens;
            argumentCases = scope.argumentCases;
            arithBase = scope.arithBase;
            arithExtent = scope.arithExtent;
            substitutions = scope.substitutions;
            checkedGrammar = scope.checkedGrammar;
            pendingDelims = scope.pendingDelims;
          }
        }
        lastParenEnd = this.pos;
      } else if (ch === CH_BACKSLASH) {
        if (this.pos > start && src.charCodeAt(this.pos - 1) === CH_DOLLAR) {
          const logicalPos = skipLineContinuations(src, this.pos, len);
          if (logicalPos > this.pos && src.charCodeAt(logicalPos) === CH_LPAREN && src.charCodeAt(logicalPos + 1) !== CH_LPAREN) {
            continuedDollarPos = this.pos - 1;
            continuedParenPos = logicalPos;
          }
        }
        this.pos++;
        if (this.pos < len) {
          if (src.charCodeAt(this.pos) !== CH_NL) {
            wordStart = false;
          }
          this.pos++;
        }
        escapedEnd = this.pos;
      } else if (ch === CH_DOLLAR) {
        const next = src.charCodeAt(++this.pos);
        if (next === CH_SQUOTE) {
          this.pos++;
          this.skipAnsiCQuoted();
        } else if (next === CH_DOLLAR) {
          this.pos++;
        } else if (next === CH_LBRACE && !isBraceCommandOpener(src.charCodeAt(this.pos + 1))) {
          quotes.push({ close: CH_RBRACE, depth });
          parameterDepth++;
          this.pos++;
        }
        wordStart = false;
      } else if (ch === CH_SQUOTE) {
        this.pos++;
        this.skipSQ();
        wordStart = false;
      } else if (ch === CH_DQUOTE) {
        quotes.push({ close: CH_DQUOTE, depth });
        quotedDepth++;
        this.pos++;
        wordStart = false;
      } else if (ch === CH_BACKTICK) {
        this.pos++;
        while (this.pos < len && src.charCodeAt(this.pos) !== CH_BACKTICK) {
          if (src.charCodeAt(this.pos) === CH_BACKSLASH)
            this.pos++;
          if (this.pos < len)
            this.pos++;
        }
        if (this.pos < len)
          this.pos++;
        wordStart = false;
      } else if (ch === CH_LT && arithBase < 0) {
        const second = skipLineContinuations(src, this.pos + 1, len);
        if (second >= len || src.charCodeAt(second) !== CH_LT) {
          this.pos++;
          wordStart = true;
          continue;
        }
        const op = this.readHereOperator(second);
        if (op !== "<<<") {
          this.skipSpacesAndTabs();
          this.readHereDocDelimiter();
          if (this._hereDelim || this._hereQuoted) {
            (pendingDelims ?? (pendingDelims = [])).push({
              delimiter: this._hereDelim,
              strip: op === "<<-",
              quoted: this._hereQuoted
            });
          }
        }
        wordStart = false;
      } else if (ch === CH_NL && pendingDelims) {
        this.pos++;
        for (const hd of pendingDelims)
          this.skipHereDocBody(hd.delimiter, hd.strip, true, hd.quoted);
        pendingDelims = null;
        wordStart = true;
      } else if (ch === CH_HASH && arithBase < 0 && !arithExtent && wordStart) {
        while (this.pos < len && src.charCodeAt(this.pos) !== CH_NL)
          this.pos++;
      } else {
        const wStart = this.pos;
        while (this.pos < len) {
          const wc = src.charCodeAt(this.pos);
          if (wc < 128 && charType[wc])
            break;
          this.pos++;
        }
        if (this.pos > wStart) {
          const wLen = this.pos - wStart;
          if (wLen === 4 && wordStart && arithBase < 0 && !arithExtent) {
            const c0 = src.charCodeAt(wStart);
            if (c0 === 99 && src.charCodeAt(wStart + 1) === 97 && src.charCodeAt(wStart + 2) === 115 && src.charCodeAt(wStart + 3) === 101) {
              if (opensCaseStatement(src, this.pos, len))
                caseDepth++;
              else
                argumentCases++;
            } else if (c0 === 101 && src.charCodeAt(wStart + 1) === 115 && src.charCodeAt(wStart + 2) === 97 && src.charCodeAt(wStart + 3) === 99) {
              if (argumentCases > 0)
                argumentCases--;
              else if (caseDepth > 0 && --caseDepth === 0)
                caseParens = 0;
            }
          }
          wordStart = false;
        } else {
          const wc = src.charCodeAt(this.pos);
          wordStart = wc < 128 && (charType[wc] & 1) !== 0;
          this.pos++;
        }
      }
    }
    if (useGrammar && !quoteOnly && this._nestingDepth < MAX_SYNTAX_NESTING) {
      const end = this.findSubstitutionEnd(start, len);
      if (end !== -1) {
        const errors = this._errors;
        if (errors !== null && errors.length > errorCount) {
          const kept = errors.slice(errorCount).filter((error) => error.pos < end);
          errors.length = errorCount;
          errors.push(...kept);
        }
        this.pos = end;
        return bt ? src.slice(start, end - 1) : "";
      }
    }
    this._unbalanced = true;
    if (quoteOnly && scripts !== void 0 && scripts.length > 0) {
      this.errors.push({ message: "unterminated command substitution", pos: scripts[0].dollar });
    }
    return bt ? src.slice(start, this.pos) : "";
  }
};

// node_modules/unbash/dist/arithmetic.js
function opPrec(op) {
  switch (op) {
    case ",":
      return 1;
    case "=":
    case "+=":
    case "-=":
    case "*=":
    case "/=":
    case "%=":
    case "<<=":
    case ">>=":
    case "&=":
    case "|=":
    case "^=":
      return 2;
    case "||":
      return 4;
    case "&&":
      return 5;
    case "|":
      return 6;
    case "^":
      return 7;
    case "&":
      return 8;
    case "==":
    case "!=":
      return 9;
    case "<":
    case "<=":
    case ">":
    case ">=":
      return 10;
    case "<<":
    case ">>":
      return 11;
    case "+":
    case "-":
      return 12;
    case "*":
    case "/":
    case "%":
      return 13;
    case "**":
      return 14;
    case "?":
      return 3;
    default:
      return -1;
  }
}
function trimEnd(src, start, end) {
  while (end > start) {
    const c = src.charCodeAt(end - 1);
    if (c !== CH_SPACE && c !== CH_TAB && c !== CH_NL)
      break;
    end--;
  }
  return end;
}
function opRightAssoc(op) {
  switch (op) {
    case "=":
    case "+=":
    case "-=":
    case "*=":
    case "/=":
    case "%=":
    case "<<=":
    case ">>=":
    case "&=":
    case "|=":
    case "^=":
    case "**":
      return true;
    default:
      return false;
  }
}
function parseArithmeticExpression(src, offset = 0, collector, nestingDepth = 0) {
  let pos = 0;
  const len = src.length;
  const initialWordCount = collector?.embeddedWords.length ?? 0;
  function makeWord(start2, end, embedded = false) {
    const node = {
      type: "ArithmeticWord",
      pos: start2 + offset,
      end: end + offset,
      value: src.slice(start2, end),
      parts: void 0
    };
    if (embedded)
      collector?.embeddedWords.push(node);
    return node;
  }
  function skipWS() {
    while (pos < len) {
      const c = src.charCodeAt(pos);
      if (c === CH_SPACE || c === CH_TAB || c === CH_NL)
        pos++;
      else
        break;
    }
  }
  function tryReadBinOp() {
    if (pos >= len)
      return null;
    const c = src.charCodeAt(pos);
    const nc = pos + 1 < len ? src.charCodeAt(pos + 1) : 0;
    const nnc = pos + 2 < len ? src.charCodeAt(pos + 2) : 0;
    switch (c) {
      case CH_COMMA:
        pos++;
        return ",";
      case CH_EQ:
        if (nc === CH_EQ) {
          pos += 2;
          return "==";
        }
        pos++;
        return "=";
      case CH_BANG:
        if (nc === CH_EQ) {
          pos += 2;
          return "!=";
        }
        return null;
      // unary
      case CH_LT:
        if (nc === CH_LT) {
          if (nnc === CH_EQ) {
            pos += 3;
            return "<<=";
          }
          pos += 2;
          return "<<";
        }
        if (nc === CH_EQ) {
          pos += 2;
          return "<=";
        }
        pos++;
        return "<";
      case CH_GT:
        if (nc === CH_GT) {
          if (nnc === CH_EQ) {
            pos += 3;
            return ">>=";
          }
          pos += 2;
          return ">>";
        }
        if (nc === CH_EQ) {
          pos += 2;
          return ">=";
        }
        pos++;
        return ">";
      case CH_PLUS:
        if (nc === CH_EQ) {
          pos += 2;
          return "+=";
        }
        if (nc === CH_PLUS)
          return null;
        pos++;
        return "+";
      case CH_DASH:
        if (nc === CH_EQ) {
          pos += 2;
          return "-=";
        }
        if (nc === CH_DASH)
          return null;
        pos++;
        return "-";
      case CH_STAR:
        if (nc === CH_STAR) {
          pos += 2;
          return "**";
        }
        if (nc === CH_EQ) {
          pos += 2;
          return "*=";
        }
        pos++;
        return "*";
      case CH_SLASH:
        if (nc === CH_EQ) {
          pos += 2;
          return "/=";
        }
        pos++;
        return "/";
      case CH_PERCENT:
        if (nc === CH_EQ) {
          pos += 2;
          return "%=";
        }
        pos++;
        return "%";
      case CH_PIPE:
        if (nc === CH_PIPE) {
          pos += 2;
          return "||";
        }
        if (nc === CH_EQ) {
          pos += 2;
          return "|=";
        }
        pos++;
        return "|";
      case CH_AMP:
        if (nc === CH_AMP) {
          pos += 2;
          return "&&";
        }
        if (nc === CH_EQ) {
          pos += 2;
          return "&=";
        }
        pos++;
        return "&";
      case CH_CARET:
        if (nc === CH_EQ) {
          pos += 2;
          return "^=";
        }
        pos++;
        return "^";
      case CH_QUESTION:
        pos++;
        return "?";
      default:
        return null;
    }
  }
  function skipTruncatedUnary() {
    skipWS();
    while (pos < len) {
      const c2 = src.charCodeAt(pos);
      if (c2 !== CH_BANG && c2 !== CH_TILDE && c2 !== CH_PLUS && c2 !== CH_DASH)
        break;
      if (src.charCodeAt(pos + 1) === CH_EQ)
        break;
      pos++;
      skipWS();
    }
    if (src.charCodeAt(pos) === CH_LPAREN) {
      let groups = 1;
      pos++;
      while (pos < len && groups > 0) {
        const wordEnd = collector?.findArithmeticWordEnd?.(pos + offset, offset + len) ?? pos + offset;
        if (wordEnd > pos + offset) {
          pos = wordEnd - offset;
          continue;
        }
        const c2 = src.charCodeAt(pos++);
        if (c2 === CH_LPAREN)
          groups++;
        else if (c2 === CH_RPAREN)
          groups--;
      }
    } else if (pos < len && src.charCodeAt(pos) !== CH_RPAREN && src.charCodeAt(pos) !== CH_COLON) {
      parseAtom(0);
    }
    skipWS();
    const c = src.charCodeAt(pos);
    if ((c === CH_PLUS || c === CH_DASH) && src.charCodeAt(pos + 1) === c)
      pos += 2;
  }
  function recoverExpression(minPrec) {
    skipWS();
    const start2 = pos;
    if (start2 === len)
      return makeWord(start2, start2);
    const wordCount = collector?.embeddedWords.length ?? 0;
    let ternaries = 0;
    for (; ; ) {
      skipTruncatedUnary();
      skipWS();
      if (src.charCodeAt(pos) === CH_COLON && ternaries > 0) {
        ternaries--;
        pos++;
        continue;
      }
      const saved = pos;
      const op = tryReadBinOp();
      if (op === null || ternaries === 0 && opPrec(op) < minPrec) {
        pos = saved;
        break;
      }
      if (op === "?")
        ternaries++;
    }
    if (collector)
      collector.embeddedWords.length = wordCount;
    return makeWord(start2, trimEnd(src, start2, pos));
  }
  function parseBinExpr(minPrec, depth) {
    if (depth > MAX_SYNTAX_NESTING)
      return recoverExpression(minPrec);
    let left = parseUnaryExpr(depth);
    while (true) {
      skipWS();
      if (pos >= len)
        break;
      const saved = pos;
      const op = tryReadBinOp();
      if (!op)
        break;
      if (op === "?") {
        if (opPrec(op) < minPrec) {
          pos = saved;
          break;
        }
        const consequent = parseBinExpr(1, depth + 1);
        skipWS();
        if (pos < len && src.charCodeAt(pos) === CH_COLON)
          pos++;
        const alternate = parseBinExpr(3, depth + 1);
        left = { type: "ArithmeticTernary", pos: left.pos, end: alternate.end, test: left, consequent, alternate };
        continue;
      }
      const prec = opPrec(op);
      if (prec < minPrec) {
        pos = saved;
        break;
      }
      const nextPrec = opRightAssoc(op) ? prec : prec + 1;
      const right = parseBinExpr(nextPrec, depth + 1);
      left = { type: "ArithmeticBinary", pos: left.pos, end: right.end, operator: op, left, right };
    }
    return left;
  }
  function parseUnaryExpr(depth) {
    skipWS();
    if (depth > MAX_SYNTAX_NESTING)
      return recoverExpression(15);
    if (pos >= len)
      return makeWord(pos, pos);
    const start2 = pos;
    const c = src.charCodeAt(pos);
    const nc = pos + 1 < len ? src.charCodeAt(pos + 1) : 0;
    if (c === CH_PLUS && nc === CH_PLUS) {
      pos += 2;
      const operand = parseUnaryExpr(depth + 1);
      return { type: "ArithmeticUnary", pos: start2 + offset, end: operand.end, operator: "++", operand, prefix: true };
    }
    if (c === CH_DASH && nc === CH_DASH) {
      pos += 2;
      const operand = parseUnaryExpr(depth + 1);
      return { type: "ArithmeticUnary", pos: start2 + offset, end: operand.end, operator: "--", operand, prefix: true };
    }
    if (c === CH_BANG) {
      pos++;
      const operand = parseUnaryExpr(depth + 1);
      return { type: "ArithmeticUnary", pos: start2 + offset, end: operand.end, operator: "!", operand, prefix: true };
    }
    if (c === CH_TILDE) {
      pos++;
      const operand = parseUnaryExpr(depth + 1);
      return { type: "ArithmeticUnary", pos: start2 + offset, end: operand.end, operator: "~", operand, prefix: true };
    }
    if (c === CH_PLUS && nc !== CH_PLUS && nc !== CH_EQ) {
      pos++;
      const operand = parseUnaryExpr(depth + 1);
      return { type: "ArithmeticUnary", pos: start2 + offset, end: operand.end, operator: "+", operand, prefix: true };
    }
    if (c === CH_DASH && nc !== CH_DASH && nc !== CH_EQ) {
      pos++;
      const operand = parseUnaryExpr(depth + 1);
      return { type: "ArithmeticUnary", pos: start2 + offset, end: operand.end, operator: "-", operand, prefix: true };
    }
    return parsePostfixExpr(depth);
  }
  function parsePostfixExpr(depth) {
    const operand = parseAtom(depth);
    skipWS();
    if (pos + 1 < len) {
      const c = src.charCodeAt(pos);
      const nc = src.charCodeAt(pos + 1);
      if (c === CH_PLUS && nc === CH_PLUS) {
        pos += 2;
        return { type: "ArithmeticUnary", pos: operand.pos, end: pos + offset, operator: "++", operand, prefix: false };
      }
      if (c === CH_DASH && nc === CH_DASH) {
        pos += 2;
        return { type: "ArithmeticUnary", pos: operand.pos, end: pos + offset, operator: "--", operand, prefix: false };
      }
    }
    return operand;
  }
  function parseAtom(depth) {
    skipWS();
    if (pos >= len)
      return makeWord(pos, pos);
    const c = src.charCodeAt(pos);
    if (c === CH_LPAREN) {
      const start3 = pos;
      pos++;
      const expr = parseBinExpr(0, depth + 1);
      skipWS();
      if (pos < len && src.charCodeAt(pos) === CH_RPAREN)
        pos++;
      return { type: "ArithmeticGroup", pos: start3 + offset, end: pos + offset, expression: expr };
    }
    if (c === CH_DOLLAR) {
      const start3 = pos;
      const wordCount2 = collector?.embeddedWords.length ?? 0;
      const atom2 = readDollarAtom();
      const wordEnd2 = collector?.findArithmeticWordEnd?.(start3 + offset, offset + len) ?? pos + offset;
      if (wordEnd2 > pos + offset) {
        if (collector)
          collector.embeddedWords.length = wordCount2;
        pos = wordEnd2 - offset;
        return makeWord(start3, pos, true);
      }
      return atom2;
    }
    if (c === 96 || c === 34 || c === 39) {
      const start3 = pos;
      pos = (collector?.findArithmeticWordEnd?.(start3 + offset, offset + len) ?? start3 + offset + 1) - offset;
      return makeWord(start3, pos, true);
    }
    const start2 = pos;
    const wordCount = collector?.embeddedWords.length ?? 0;
    const atom = readWordAtom();
    const wordEnd = collector?.findArithmeticWordEnd?.(start2 + offset, offset + len) ?? pos + offset;
    if (wordEnd > pos + offset) {
      if (collector)
        collector.embeddedWords.length = wordCount;
      pos = wordEnd - offset;
      return makeWord(start2, pos, true);
    }
    return atom;
  }
  function readDollarAtom() {
    const start2 = pos;
    pos++;
    if (pos >= len)
      return makeWord(start2, pos);
    const c = src.charCodeAt(pos);
    if (c === CH_LPAREN) {
      if (pos + 1 < len && src.charCodeAt(pos + 1) === CH_LPAREN) {
        const expansionEnd = collector?.findArithmeticExpansionEnd(start2 + offset, offset + len) ?? -1;
        if (expansionEnd !== -1) {
          pos = expansionEnd - offset;
        } else {
          pos += 2;
          let depth = 1;
          while (pos < len && depth > 0) {
            if (src.charCodeAt(pos) === CH_LPAREN && src.charCodeAt(pos + 1) === CH_LPAREN) {
              depth++;
              pos += 2;
            } else if (src.charCodeAt(pos) === CH_RPAREN && src.charCodeAt(pos + 1) === CH_RPAREN) {
              depth--;
              pos += 2;
            } else {
              pos++;
            }
          }
        }
      } else {
        pos++;
        const close = collector?.findClosingParenthesis(pos + offset, offset + len) ?? -1;
        if (close !== -1) {
          pos = close - offset + 1;
        } else {
          let depth = 1;
          while (pos < len && depth > 0) {
            const ch = src.charCodeAt(pos++);
            if (ch === CH_LPAREN)
              depth++;
            else if (ch === CH_RPAREN)
              depth--;
          }
        }
        const text = src.slice(start2, pos);
        return collector ? collector.commandExpansion(start2 + offset, pos + offset, text) : new ScriptExpansionImpl("ArithmeticCommandExpansion", start2 + offset, pos + offset, text);
      }
    } else if (c === CH_LBRACE) {
      const close = collector?.findClosingBrace(pos + offset + 1, offset + len) ?? -1;
      if (close !== -1) {
        pos = close - offset + 1;
      } else {
        pos++;
        let depth = 1;
        while (pos < len && depth > 0) {
          const ch = src.charCodeAt(pos++);
          if (ch === CH_LBRACE)
            depth++;
          else if (ch === CH_RBRACE)
            depth--;
        }
      }
    } else {
      while (pos < len) {
        const ch = src.charCodeAt(pos);
        if (ch >= CH_a && ch <= CH_z || ch >= CH_A && ch <= CH_Z || ch >= CH_0 && ch <= CH_9 || ch === CH_UNDERSCORE)
          pos++;
        else
          break;
      }
    }
    return makeWord(start2, pos, c === CH_LPAREN || c === CH_LBRACE);
  }
  function readWordAtom() {
    const start2 = pos;
    while (pos < len) {
      const c = src.charCodeAt(pos);
      if (c >= CH_0 && c <= CH_9 || c >= CH_A && c <= CH_Z || c >= CH_a && c <= CH_z || c === CH_UNDERSCORE || c === 35) {
        pos++;
      } else
        break;
    }
    if (pos > start2 && pos < len && src.charCodeAt(pos) === CH_LBRACKET) {
      const close = collector?.findClosingBracket?.(pos + offset + 1, offset + len) ?? -1;
      if (close !== -1) {
        pos = close - offset + 1;
      } else {
        pos++;
        let depth = 1;
        while (pos < len && depth > 0) {
          const c = src.charCodeAt(pos);
          if (c === CH_LBRACKET)
            depth++;
          else if (c === CH_RBRACKET)
            depth--;
          pos++;
        }
      }
      return makeWord(start2, pos, true);
    }
    if (pos === start2) {
      pos++;
      return makeWord(start2, pos);
    }
    return makeWord(start2, pos);
  }
  skipWS();
  if (pos >= len)
    return null;
  const start = pos;
  const result = parseBinExpr(0, nestingDepth);
  skipWS();
  if (pos < len) {
    if (collector)
      collector.embeddedWords.length = initialWordCount;
    return makeWord(start, trimEnd(src, start, len), collector !== void 0);
  }
  return result;
}

// node_modules/unbash/dist/parts.js
var computeBareWordParts = (_source, word) => hasGlobCharacters(word.text) ? parseGlobParts(word.text, 0, word.text.length, void 0, word.pos) : void 0;
function wordPartsResolver(context) {
  return context.wordParts ?? (context.wordParts = (source, word, depth) => computeWordParts(source, word, depth, context));
}
function embeddedPartsResolver(context) {
  return context.embeddedParts ?? (context.embeddedParts = (source, word, depth) => computeEmbeddedWordParts(source, word, depth, context));
}
function arrayPartsResolver(context) {
  return context.arrayParts ?? (context.arrayParts = (source, word, depth) => computeArrayElementParts(source, word, depth, context));
}
function computeWordParts(source, word, depth = 0, context = createSubstitutionContext()) {
  const lexer = new Lexer(source, word.pos, word.end, false, context);
  lexer._nestingDepth = depth;
  const parts = lexer.buildWordParts(word.pos);
  return parts ?? void 0;
}
function computeEmbeddedWordParts(source, word, depth = 0, context, arithmetic = false) {
  if (!hasEmbeddedWordStructure(source, word.pos, word.end))
    return void 0;
  const lexer = new Lexer(source, word.pos, word.end, false, context);
  lexer._nestingDepth = depth;
  const parts = lexer.buildEmbeddedWordParts(word.pos, arithmetic);
  return parts ?? void 0;
}
function computeArrayElementParts(source, word, depth = 0, context) {
  const lexer = new Lexer(source, word.pos, word.end, false, context);
  lexer._nestingDepth = depth;
  const parts = lexer.buildArrayElementParts(word.pos);
  return parts ?? void 0;
}
function computeHereDocBodyParts(source, word, depth = 0, context) {
  const lexer = new Lexer(source, word.pos, word.end, false, context);
  lexer._nestingDepth = depth;
  const parts = lexer.buildHereDocParts(word.pos, word.end);
  return parts ?? void 0;
}

// node_modules/unbash/dist/arithmetic-parts.js
function parseArithmeticWithParts(body, offset, source, depth, context, embeddedDepth = depth) {
  if (!hasEmbeddedWordStructure(source, offset, offset + body.length)) {
    return parseArithmeticExpression(body, offset, void 0, depth) ?? void 0;
  }
  const embeddedWords = [];
  const lexer = new Lexer(source, 0, source.length, false, context);
  lexer._nestingDepth = depth;
  const expression = parseArithmeticExpression(body, offset, {
    embeddedWords,
    commandExpansion: (pos, end, text) => new ScriptExpansionImpl("ArithmeticCommandExpansion", pos, end, text, {
      source,
      start: pos + 2,
      end: end - 1,
      depth: depth + 1,
      parenBoundary: true,
      context
    }),
    findClosingBracket: (start, end) => lexer.findClosingBracket(start, end),
    findClosingBrace: (start, end) => lexer.findClosingBrace(start, end),
    findClosingParenthesis: (start, end) => lexer.findClosingParenthesis(start, end),
    findArithmeticExpansionEnd: (start, end) => lexer.findArithmeticExpansionEnd(start, end),
    findArithmeticWordEnd: (start, end) => lexer.findArithmeticWordEnd(start, end)
  }, depth) ?? void 0;
  if (embeddedDepth <= MAX_SYNTAX_NESTING) {
    for (const node of embeddedWords)
      node.parts = computeEmbeddedWordParts(source, node, embeddedDepth, context, true);
  }
  return expression;
}

// node_modules/unbash/dist/assignment.js
var ArrayValueImpl = class {
  type = "ArrayValue";
  pos;
  end;
  #source;
  #depth;
  #context;
  #elements;
  constructor(source, pos, end, depth, context) {
    this.pos = pos;
    this.end = end;
    this.#source = source;
    this.#depth = depth;
    this.#context = context;
  }
  get elements() {
    if (this.#elements)
      return this.#elements;
    const lexer = new Lexer(this.#source, this.pos + 1, this.end - 1, false, this.#context);
    lexer._nestingDepth = this.#depth;
    const elements = [];
    while (lexer.peek(LexContext.ArrayElement).token !== Token.EOF) {
      const token = lexer.next(LexContext.ArrayElement);
      if (token.token !== Token.Word && token.token !== Token.Assignment)
        continue;
      const text = token.raw ? token.value : this.#source.slice(token.pos, token.end);
      const indexed = text.charCodeAt(0) === 91;
      const context = lexer.getSubstitutionContext();
      const source = !indexed && token.raw && token.keywordEligible ? void 0 : this.#source;
      const resolver = source === void 0 ? computeBareWordParts : indexed ? arrayPartsResolver(context) : wordPartsResolver(context);
      elements.push(new WordImpl(text, token.pos, token.end, source, resolver, this.#depth));
    }
    this.#elements = elements;
    return elements;
  }
  toJSON() {
    return { type: this.type, pos: this.pos, end: this.end, elements: this.elements };
  }
};
var AssignmentImpl = class {
  type = "Assignment";
  pos;
  end;
  text;
  #source;
  #depth;
  #context;
  #operatorPos;
  #name = null;
  #append;
  #index;
  #value = null;
  constructor(text, pos, end, source, operatorPos, depth, context) {
    this.pos = pos;
    this.end = end;
    this.text = text;
    this.#source = source;
    this.#operatorPos = operatorPos;
    this.#depth = depth;
    this.#context = context;
  }
  get name() {
    return this.#name ?? this.resolveTarget();
  }
  get append() {
    if (this.#name === null)
      this.resolveTarget();
    return this.#append;
  }
  get index() {
    if (this.#name === null)
      this.resolveTarget();
    return this.#index;
  }
  get value() {
    if (this.#value !== null)
      return this.#value;
    const start = this.#operatorPos + 1;
    const arrayStart = skipLineContinuations(this.#source, start, this.end);
    this.#value = this.#source.charCodeAt(arrayStart) === 40 && this.#source.charCodeAt(this.end - 1) === 41 ? new ArrayValueImpl(this.#source, arrayStart, this.end, this.#depth, this.#context) : new WordImpl(this.#source.slice(start, this.end), start, this.end, this.#source, wordPartsResolver(this.#context), this.#depth);
    return this.#value;
  }
  resolveTarget() {
    const equal = this.#operatorPos - this.pos;
    let nameEnd = equal;
    let appendPos = equal;
    while (appendPos >= 2 && this.text.charCodeAt(appendPos - 2) === 92 && this.text.charCodeAt(appendPos - 1) === 10)
      appendPos -= 2;
    if (this.text.charCodeAt(appendPos - 1) === 43) {
      this.#append = true;
      nameEnd = appendPos - 1;
    }
    const bracket = this.text.indexOf("[");
    if (bracket > 0 && bracket < nameEnd) {
      const close = this.text.lastIndexOf("]", equal);
      if (close > bracket) {
        const start = this.pos + bracket + 1;
        const end = this.pos + close;
        this.#index = new WordImpl(this.#source.slice(start, end), start, end, this.#source, embeddedPartsResolver(this.#context), this.#depth);
        nameEnd = bracket;
      }
    }
    const name = this.text.slice(0, nameEnd);
    return this.#name = name.includes("\\\\\\n") ? name.split("\\\\\\n").join("") : name;
  }
  toJSON() {
    return {
      type: this.type,
      pos: this.pos,
      end: this.end,
      text: this.text,
      name: this.name,
      append: this.append,
      index: this.index,
      value: this.value
    };
  }
};

// node_modules/unbash/dist/command.js
var isArgument = (item) => item.type === "Word" || item.type === "Assignment";
var CommandImpl = class {
  type = "Command";
  pos;
  end;
  name;
  prefix;
  suffix;
  #args;
  #redirects;
  constructor(pos, end, name, prefix, suffix) {
    this.pos = pos;
    this.end = end;
    this.name = name;
    this.prefix = prefix;
    this.suffix = suffix;
  }
  get args() {
    if (this.#args === void 0) {
      const suffix = this.suffix;
      this.#args = suffix.every(isArgument) ? suffix : suffix.filter(isArgument);
    }
    return this.#args;
  }
  get redirects() {
    if (this.#redirects === void 0) {
      const redirects = [];
      for (const item of this.prefix)
        if (item.type !== "Assignment")
          redirects.push(item);
      for (const item of this.suffix)
        if (!isArgument(item))
          redirects.push(item);
      this.#redirects = redirects;
    }
    return this.#redirects;
  }
  toJSON() {
    return { type: this.type, pos: this.pos, end: this.end, name: this.name, prefix: this.prefix, suffix: this.suffix };
  }
};

// node_modules/unbash/dist/heredoc.js
var HereDocBodyImpl = class {
  type = "HereDocBody";
  pos;
  end;
  text = "";
  #source;
  #depth;
  #context;
  #parts;
  constructor(source, pos, quoted, depth, context) {
    this.pos = pos;
    this.end = pos;
    this.#source = source;
    this.#depth = depth;
    this.#context = context;
    this.#parts = quoted ? void 0 : null;
  }
  get parts() {
    if (this.#parts === null)
      this.#parts = computeHereDocBodyParts(this.#source, this, this.#depth, this.#context);
    return this.#parts;
  }
  toJSON() {
    return { type: this.type, pos: this.pos, end: this.end, text: this.text, parts: this.parts };
  }
};

// node_modules/unbash/dist/parser.js
Lexer._findSubstitutionEnd = findSubstitutionEnd;
ScriptExpansionImpl._resolveScript = parseRegion;
ArithmeticExpansionImpl._resolveExpression = parseArithmeticWithParts;
function isDeclarationCommand(name) {
  switch (name.length) {
    case 5:
      return name === "local" || name === "alias";
    case 6:
      return name === "export";
    case 7:
      return name === "declare" || name === "typeset";
    case 8:
      return name === "readonly";
    default:
      return false;
  }
}
var ArithmeticCommandImpl = class {
  type = "ArithmeticCommand";
  pos;
  end;
  body;
  #source;
  #depth;
  #context;
  #expression = null;
  constructor(pos, end, body, source, depth, context) {
    this.pos = pos;
    this.end = end;
    this.body = body;
    this.#source = source;
    this.#depth = depth;
    this.#context = context;
  }
  get expression() {
    if (this.#expression === null) {
      this.#expression = parseArithmeticWithParts(this.body, this.pos + 2, this.#source, this.#depth, this.#context);
    }
    return this.#expression;
  }
  set expression(v) {
    this.#expression = v ?? void 0;
  }
  toJSON() {
    return {
      type: this.type,
      pos: this.pos,
      end: this.end,
      expression: this.expression,
      body: this.body
    };
  }
};
var ArithmeticForImpl = class {
  type = "ArithmeticFor";
  pos;
  end;
  body;
  #initStr;
  #testStr;
  #updateStr;
  #initPos;
  #testPos;
  #updatePos;
  #source;
  #depth;
  #context;
  #initialize = null;
  #test = null;
  #update = null;
  constructor(pos, end, body, initStr, testStr, updateStr, initPos, testPos, updatePos, source, depth, context) {
    this.pos = pos;
    this.end = end;
    this.body = body;
    this.#initStr = initStr;
    this.#testStr = testStr;
    this.#updateStr = updateStr;
    this.#initPos = initPos;
    this.#testPos = testPos;
    this.#updatePos = updatePos;
    this.#source = source;
    this.#depth = depth;
    this.#context = context;
  }
  get initialize() {
    if (this.#initialize === null) {
      if (this.#initStr) {
        this.#initialize = parseArithmeticWithParts(this.#initStr, this.#initPos, this.#source, this.#depth, this.#context);
      } else {
        this.#initialize = void 0;
      }
    }
    return this.#initialize;
  }
  set initialize(v) {
    this.#initialize = v ?? void 0;
  }
  get test() {
    if (this.#test === null) {
      if (this.#testStr) {
        this.#test = parseArithmeticWithParts(this.#testStr, this.#testPos, this.#source, this.#depth, this.#context);
      } else {
        this.#test = void 0;
      }
    }
    return this.#test;
  }
  set test(v) {
    this.#test = v ?? void 0;
  }
  get update() {
    if (this.#update === null) {
      if (this.#updateStr) {
        this.#update = parseArithmeticWithParts(this.#updateStr, this.#updatePos, this.#source, this.#depth, this.#context);
      } else {
        this.#update = void 0;
      }
    }
    return this.#update;
  }
  set update(v) {
    this.#update = v ?? void 0;
  }
  toJSON() {
    return {
      type: this.type,
      pos: this.pos,
      end: this.end,
      initialize: this.initialize,
      test: this.test,
      update: this.update,
      body: this.body
    };
  }
};
var CASE_TERMINATORS = {
  [Token.DoubleSemi]: ";;",
  [Token.SemiAmp]: ";&",
  [Token.DoubleSemiAmp]: ";;&"
};
var REDIRECT_OPS = {
  ">": ">",
  ">>": ">>",
  "<": "<",
  "<>": "<>",
  "<&": "<&",
  ">&": ">&",
  ">|": ">|",
  "&>": "&>",
  "&>>": "&>>"
};
var listTerminators = new Uint8Array(37);
listTerminators[Token.EOF] = 1;
listTerminators[Token.RParen] = 1;
listTerminators[Token.RBrace] = 1;
listTerminators[Token.Then] = 1;
listTerminators[Token.Else] = 1;
listTerminators[Token.Elif] = 1;
listTerminators[Token.Fi] = 1;
listTerminators[Token.Do] = 1;
listTerminators[Token.Done] = 1;
listTerminators[Token.Esac] = 1;
listTerminators[Token.DoubleSemi] = 1;
listTerminators[Token.SemiAmp] = 1;
listTerminators[Token.DoubleSemiAmp] = 1;
var compoundClosers = new Uint8Array(37);
compoundClosers[Token.RParen] = 1;
compoundClosers[Token.RBrace] = 1;
compoundClosers[Token.DblRBracket] = 1;
compoundClosers[Token.Fi] = 1;
compoundClosers[Token.Done] = 1;
compoundClosers[Token.Esac] = 1;
compoundClosers[Token.ArithCmd] = 1;
function isTestNegation(t) {
  return t.token === Token.Word && t.keywordEligible && t.value === "!";
}
var commandStarts = new Uint8Array(37);
commandStarts[Token.Word] = 1;
commandStarts[Token.Assignment] = 1;
commandStarts[Token.Bang] = 1;
commandStarts[Token.LParen] = 1;
commandStarts[Token.LBrace] = 1;
commandStarts[Token.DblLBracket] = 1;
commandStarts[Token.If] = 1;
commandStarts[Token.For] = 1;
commandStarts[Token.While] = 1;
commandStarts[Token.Until] = 1;
commandStarts[Token.Case] = 1;
commandStarts[Token.Function] = 1;
commandStarts[Token.Select] = 1;
commandStarts[Token.ArithCmd] = 1;
commandStarts[Token.Coproc] = 1;
commandStarts[Token.Redirect] = 1;
var UNARY_TEST_OPS = {
  "-a": 1,
  "-b": 1,
  "-c": 1,
  "-d": 1,
  "-e": 1,
  "-f": 1,
  "-g": 1,
  "-h": 1,
  "-k": 1,
  "-p": 1,
  "-r": 1,
  "-s": 1,
  "-t": 1,
  "-u": 1,
  "-v": 1,
  "-w": 1,
  "-x": 1,
  "-z": 1,
  "-n": 1,
  "-o": 1,
  "-N": 1,
  "-S": 1,
  "-L": 1,
  "-G": 1,
  "-O": 1,
  "-R": 1
};
var BINARY_TEST_OPS = {
  "==": 1,
  "!=": 1,
  "=~": 1,
  "=": 1,
  "-eq": 1,
  "-ne": 1,
  "-lt": 1,
  "-le": 1,
  "-gt": 1,
  "-ge": 1,
  "-nt": 1,
  "-ot": 1,
  "-ef": 1,
  "<": 1,
  ">": 1
};
var EMPTY_REDIRECTS = [];
var EMPTY_PREFIXES = [];
var EMPTY_ELIFS = [];
function parse(source) {
  return new Parser(source, 0, source.length).run();
}
function parseRegion(source, start, end, depth = 0, parenBoundary = false, context) {
  return new Parser(source, start, end, depth, parenBoundary, void 0, context).run();
}
var SubstitutionLexer = class _SubstitutionLexer extends Lexer {
  boundaries;
  pending;
  context;
  constructor(source, boundary, boundaries, pending, context, parenBoundary = true) {
    super(source, boundary.start, boundary.end, parenBoundary, context);
    this._nestingDepth = boundary.depth;
    this.boundaries = boundaries;
    this.pending = pending;
    this.context = context;
  }
  // Keep child boundary requests on this worklist so nested scans stay iterative.
  fork(start, end, parenBoundary = false) {
    return new _SubstitutionLexer(this.getSource(), { start, end, depth: this._nestingDepth }, this.boundaries, this.pending, this.context, parenBoundary);
  }
  findSubstitutionEnd(start, end, depth = this._nestingDepth + 1) {
    const known = this.context.boundaries?.get(start);
    if (known !== void 0)
      return known <= end ? known : -1;
    const boundary = this.boundaries.get(start);
    if (boundary !== void 0)
      return boundary <= end ? boundary : -1;
    if (!this.boundaries.has(start)) {
      this.boundaries.set(start, void 0);
      this.pending.push({ start, end, depth });
    }
    return -1;
  }
};
function findSubstitutionEnd(source, start, end, depth, context) {
  if (end <= (context.failures?.get(start) ?? -1))
    return -1;
  const boundaries = /* @__PURE__ */ new Map([[start, void 0]]);
  const pending = [{ start, end, depth }];
  while (pending.length > 0) {
    const count = pending.length;
    const boundary = pending[count - 1];
    const lexer = new SubstitutionLexer(source, boundary, boundaries, pending, context);
    const found = new Parser(source, boundary.start, boundary.end, boundary.depth, true, lexer).findSubstitutionEnd();
    if (pending.length === count) {
      boundaries.set(boundary.start, found);
      if (found !== -1)
        substitutionBoundaries(context).set(boundary.start, found);
      else {
        const failures = substitutionFailures(context);
        failures.set(boundary.start, Math.max(failures.get(boundary.start) ?? -1, boundary.end));
      }
      pending.pop();
    }
  }
  return boundaries.get(start) ?? -1;
}
var Parser = class {
  tok;
  source;
  start;
  end;
  depth;
  errors = null;
  syntaxDepth = 0;
  // \`depth\` counts the substitution scripts (and sub-fields) enclosing this region; it
  // shares the MAX_SYNTAX_NESTING budget with the lexer's lazy word-part materialization.
  constructor(source, start, end, depth = 0, parenBoundary = false, lexer, context) {
    this.tok = lexer ?? new Lexer(source, start, end, parenBoundary, createSubstitutionContext(context));
    this.tok._nestingDepth = depth;
    this.source = source;
    this.start = start;
    this.end = end;
    this.depth = depth;
  }
  run() {
    const start = this.start;
    if (this.depth > MAX_SYNTAX_NESTING)
      this.error("maximum substitution nesting depth exceeded", start);
    let shebang;
    if (start === 0 && this.source.charCodeAt(0) === 35 && this.source.charCodeAt(1) === 33) {
      const nl = this.source.indexOf("\\n");
      shebang = nl === -1 ? this.source : this.source.slice(0, nl);
    }
    const commands = this.list();
    for (; ; ) {
      const unexpected = this.tok.peek(LexContext.CommandStart);
      if (unexpected.token === Token.EOF)
        break;
      this.unexpectedToken(unexpected);
      if (!listTerminators[unexpected.token] && unexpected.token !== Token.In)
        break;
      this.tok.next(LexContext.CommandStart);
      let separator = this.tok.peek(LexContext.CommandStart).token;
      if (separator !== Token.Semi && separator !== Token.Newline && separator !== Token.Amp)
        break;
      while (separator === Token.Semi || separator === Token.Newline || separator === Token.Amp) {
        this.tok.next(LexContext.CommandStart);
        separator = this.tok.peek(LexContext.CommandStart).token;
      }
      const recovered = this.list();
      for (let i = 0; i < recovered.length; i++)
        commands.push(recovered[i]);
    }
    const lexerErrors = this.tok._errors;
    if (lexerErrors !== null && lexerErrors.length > 0) {
      const errors = this.errors ?? (this.errors = []);
      for (let i = 0; i < lexerErrors.length; i++)
        errors.push(lexerErrors[i]);
    }
    if (this.errors !== null && this.errors.length > 1)
      this.errors.sort((a, b) => a.pos - b.pos);
    return { type: "Script", pos: start, end: this.end, shebang, commands, errors: this.errors ?? void 0 };
  }
  error(message, pos) {
    (this.errors ?? (this.errors = [])).push({ message, pos });
  }
  unexpectedToken(t) {
    this.error(\`unexpected token '\${t.token === Token.Newline ? "newline" : t.value}'\`, t.pos);
  }
  findSubstitutionEnd() {
    this.list();
    return this.acceptEnd(Token.RParen);
  }
  skipSemi() {
    if (this.tok.peek(LexContext.Normal).token === Token.Semi)
      this.tok.next(LexContext.Normal);
  }
  accept(token, ctx = LexContext.Normal) {
    if (this.tok.peek(ctx).token === token)
      return this.tok.next(ctx);
    return null;
  }
  acceptEnd(token, ctx = LexContext.Normal) {
    if (this.tok.peek(ctx).token === token)
      return this.tok.next(ctx).end;
    return -1;
  }
  skipNewlines(ctx = LexContext.Normal) {
    while (this.tok.peek(ctx).token === Token.Newline)
      this.tok.next(ctx);
  }
  doBody(hasDo) {
    const body = this.list();
    const emptyPos = hasDo ? this.emptyListPos(body) : -1;
    if (emptyPos >= 0)
      this.error("expected command after 'do'", emptyPos);
    return body;
  }
  // Where an empty compound list stopped, or -1. An empty condition is reported only
  // once \`then\` or \`do\` follows, so a missing keyword is not reported twice.
  emptyListPos(commands) {
    return commands.length === 0 ? this.tok.peek(LexContext.CommandStart).pos : -1;
  }
  makeStatement(command) {
    return {
      type: "Statement",
      pos: command.pos,
      end: command.end,
      command,
      background: void 0
    };
  }
  // list := and_or ((';' | '&' | NEWLINE) and_or)* [';' | '&' | NEWLINE]
  list() {
    const commands = [];
    this.skipNewlines(LexContext.CommandStart);
    let t = this.tok.peek(LexContext.CommandStart).token;
    if (listTerminators[t] || !commandStarts[t])
      return commands;
    const first = this.andOr();
    if (first)
      commands.push(this.makeStatement(first));
    for (; ; ) {
      t = this.tok.peekFollow(compoundClosers).token;
      if (t !== Token.Semi && t !== Token.Newline && t !== Token.Amp)
        break;
      const isBackground = t === Token.Amp;
      const sepEnd = this.tok.next(LexContext.Normal).end;
      if (isBackground) {
        const stmt = commands[commands.length - 1];
        stmt.background = true;
        stmt.end = sepEnd;
      }
      this.skipNewlines(LexContext.CommandStart);
      t = this.tok.peek(LexContext.CommandStart).token;
      if (listTerminators[t] || !commandStarts[t])
        break;
      const node = this.andOr();
      if (node)
        commands.push(this.makeStatement(node));
    }
    return commands;
  }
  // and_or := pipeline (('&&' | '||') newlines pipeline)*
  andOr() {
    const first = this.pipeline();
    if (!first)
      return null;
    let t = this.tok.peek(LexContext.Normal).token;
    if (t !== Token.And && t !== Token.Or)
      return first;
    const commands = [first];
    const operators = [];
    do {
      const operatorToken = this.tok.next(LexContext.Normal);
      const operator = operatorToken.token === Token.And ? "&&" : "||";
      this.skipNewlines(LexContext.CommandStart);
      const next = this.pipeline();
      if (!next) {
        this.error(\`expected command after '\${operator}'\`, operatorToken.end);
        break;
      }
      operators.push(operator);
      commands.push(next);
      t = this.tok.peek(LexContext.Normal).token;
    } while (t === Token.And || t === Token.Or);
    return {
      type: "AndOr",
      pos: first.pos,
      end: commands[commands.length - 1].end,
      commands,
      operators
    };
  }
  withRedirects(command) {
    const redirects = this.collectTrailingRedirects();
    if (redirects.length === 0)
      return command;
    return { type: "Redirected", pos: command.pos, end: redirects[redirects.length - 1].end, command, redirects };
  }
  pipeline() {
    let prefixes;
    for (; ; ) {
      const token = this.tok.peek(LexContext.CommandStart);
      const isTime = token.token === Token.Word && token.keywordEligible && token.value === "time";
      if (token.token !== Token.Bang && !isTime)
        break;
      const prefix = this.tok.next(LexContext.CommandStart);
      const pos2 = prefix.pos;
      const keywordEnd = prefix.end;
      let posix3;
      let endOfOptions;
      if (isTime) {
        let flag = this.tok.peek(LexContext.CommandStart);
        if (flag.token === Token.Word && flag.keywordEligible && flag.value === "-p") {
          this.tok.next(LexContext.CommandStart);
          posix3 = { pos: flag.pos, end: flag.end };
          flag = this.tok.peek(LexContext.CommandStart);
        }
        if (flag.token === Token.Word && flag.keywordEligible && flag.value === "--") {
          this.tok.next(LexContext.CommandStart);
          endOfOptions = { pos: flag.pos, end: flag.end };
        }
      }
      if (prefixes === void 0)
        prefixes = [];
      prefixes.push(isTime ? { type: "Time", pos: pos2, end: endOfOptions?.end ?? posix3?.end ?? keywordEnd, keywordEnd, posix: posix3, endOfOptions } : { type: "Negation", pos: pos2, end: keywordEnd });
    }
    const command = this.pipelineCommands();
    if (!prefixes)
      return command;
    const pos = prefixes[0].pos;
    if (command?.type === "Pipeline") {
      command.prefixes = prefixes;
      command.pos = pos;
      return command;
    }
    return {
      type: "Pipeline",
      pos,
      end: command ? command.end : prefixes[prefixes.length - 1].end,
      prefixes,
      commands: command ? [command] : [],
      operators: []
    };
  }
  pipelineCommands() {
    const first = this.command();
    if (!first)
      return null;
    if (this.tok.peek(LexContext.Normal).token !== Token.Pipe)
      return first;
    const commands = [first];
    const operators = [];
    while (this.tok.peek(LexContext.Normal).token === Token.Pipe) {
      const pipeToken = this.tok.next(LexContext.Normal);
      const operator = pipeToken.value === "|&" ? "|&" : "|";
      this.skipNewlines(LexContext.CommandStart);
      const cmd = this.command();
      if (!cmd) {
        this.error(\`expected command after '\${operator}'\`, pipeToken.end);
        break;
      }
      operators.push(operator);
      commands.push(cmd);
    }
    if (commands.length === 1) {
      return commands[0];
    }
    const pipeline = {
      type: "Pipeline",
      pos: first.pos,
      end: commands[commands.length - 1].end,
      prefixes: EMPTY_PREFIXES,
      commands,
      operators
    };
    return pipeline;
  }
  // command := compound_command | function_def | simple_command
  command() {
    let compound;
    switch (this.tok.peek(LexContext.CommandStart).token) {
      case Token.LParen:
        compound = this.subshell();
        break;
      case Token.LBrace:
        compound = this.braceGroup();
        break;
      case Token.If:
        compound = this.ifClause();
        break;
      case Token.For:
        compound = this.forClause();
        break;
      case Token.While:
        compound = this.whileClause();
        break;
      case Token.Until:
        compound = this.untilClause();
        break;
      case Token.Case:
        compound = this.caseClause();
        break;
      case Token.Function:
        return this.functionDef();
      case Token.Select:
        compound = this.selectClause();
        break;
      case Token.DblLBracket:
        compound = this.testCommand();
        break;
      case Token.ArithCmd:
        compound = this.arithCommand();
        break;
      case Token.Coproc:
        return this.coprocCommand();
      case Token.Word:
      case Token.Assignment:
      case Token.Redirect:
        return this.simpleCommandOrFunction(false);
      default:
        return null;
    }
    return this.withRedirects(compound);
  }
  collectTrailingRedirects() {
    let redirects = EMPTY_REDIRECTS;
    while (this.tok.peekFollow(compoundClosers).token === Token.Redirect) {
      if (redirects === EMPTY_REDIRECTS)
        redirects = [];
      redirects.push(this.readRedirect(LexContext.Normal));
    }
    return redirects;
  }
  // arith_command := (( expr ))
  arithCommand() {
    const tok = this.tok.next(LexContext.CommandStart);
    return new ArithmeticCommandImpl(tok.pos, tok.end, tok.value, this.source, this.depth, this.tok.getSubstitutionContext());
  }
  // coproc := COPROC ([name] compound_command [redirections] | simple_command)
  coprocCommand() {
    const start = this.tok.next(LexContext.CommandStart);
    const pos = start.pos;
    const first = this.tok.peek(LexContext.CommandStart);
    let name;
    if (first.token === Token.Word) {
      const lookahead = this.tok.fork(first.end, this.end);
      switch (lookahead.peek(LexContext.CommandStart).token) {
        case Token.LParen:
          lookahead.next(LexContext.CommandStart);
          if (lookahead.peek(LexContext.Normal).token !== Token.RParen)
            name = this.readWord(LexContext.CommandStart);
          break;
        case Token.LBrace:
        case Token.If:
        case Token.For:
        case Token.While:
        case Token.Until:
        case Token.Case:
        case Token.Select:
        case Token.DblLBracket:
        case Token.ArithCmd:
          name = this.readWord(LexContext.CommandStart);
      }
    }
    const cmd = first.token === Token.Word && name === void 0 ? this.simpleCommandOrFunction(true) : this.command();
    if (cmd && cmd.type !== "Function" && cmd.type !== "Coproc") {
      return { type: "Coproc", pos, end: cmd.end, name, body: cmd };
    }
    this.error("expected command after 'coproc'", cmd?.pos ?? start.end);
    const body = cmd ? this.makeCompoundList([this.makeStatement(cmd)]) : { type: "CompoundList", pos: start.end, end: start.end, commands: [] };
    return { type: "Coproc", pos, end: body.end, name, body };
  }
  // subshell := '(' list ')'
  subshell() {
    return this.subshellBody(this.tok.next(LexContext.CommandStart).pos);
  }
  // Continues a subshell whose '(' the caller already consumed.
  subshellBody(pos) {
    if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
      this.error("maximum subshell nesting depth exceeded", pos);
      const closeEnd2 = this.tok.skipSubshellBody();
      if (closeEnd2 < 0)
        this.error("expected ')' to close subshell", this.tok.getPos());
      const end2 = closeEnd2 >= 0 ? closeEnd2 : pos;
      return { type: "Subshell", pos, end: end2, body: this.makeCompoundList([]) };
    }
    this.syntaxDepth++;
    const commands = this.list();
    this.syntaxDepth--;
    if (commands.length === 0)
      this.error("expected command in subshell", pos);
    const closeEnd = this.acceptEnd(Token.RParen, LexContext.Normal);
    if (closeEnd < 0)
      this.error("expected ')' to close subshell", this.tok.getPos());
    const end = closeEnd >= 0 ? closeEnd : pos;
    return { type: "Subshell", pos, end, body: this.makeCompoundList(commands) };
  }
  // brace_group := '{' list '}'
  braceGroup() {
    const pos = this.tok.next(LexContext.CommandStart).pos;
    if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
      this.error("maximum brace group nesting depth exceeded", pos);
      const closeEnd2 = this.tok.skipCompoundBody(Token.RBrace);
      if (closeEnd2 < 0)
        this.error("expected '}' to close brace group", this.tok.getPos());
      const end2 = closeEnd2 >= 0 ? closeEnd2 : pos;
      return { type: "BraceGroup", pos, end: end2, body: this.makeCompoundList([]) };
    }
    this.syntaxDepth++;
    const commands = this.list();
    this.syntaxDepth--;
    if (commands.length === 0)
      this.error("expected command in brace group", pos);
    const closeEnd = this.acceptEnd(Token.RBrace, LexContext.Normal);
    if (closeEnd < 0)
      this.error("expected '}' to close brace group", this.tok.getPos());
    const end = closeEnd >= 0 ? closeEnd : pos;
    return { type: "BraceGroup", pos, end, body: this.makeCompoundList(commands) };
  }
  // if_clause := IF list THEN list (ELIF list THEN list)* [ELSE list] FI
  ifClause() {
    const pos = this.tok.next(LexContext.CommandStart).pos;
    if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
      this.error("maximum if nesting depth exceeded", pos);
      const closeEnd2 = this.tok.skipCompoundBody(Token.Fi);
      if (closeEnd2 < 0)
        this.error("expected 'fi' to close 'if'", this.tok.getPos());
      const end = closeEnd2 >= 0 ? closeEnd2 : pos;
      return {
        type: "If",
        pos,
        end,
        clause: this.makeCompoundList([]),
        then: this.makeCompoundList([]),
        elif: EMPTY_ELIFS,
        else: void 0
      };
    }
    this.syntaxDepth++;
    let command;
    let branchPos = pos;
    for (; ; ) {
      const clauseCommands = this.list();
      const emptyClausePos = this.emptyListPos(clauseCommands);
      const clause = this.makeCompoundList(clauseCommands);
      this.skipSemi();
      const thenToken = this.accept(Token.Then, LexContext.CommandStart);
      if (!thenToken)
        this.error("expected 'then'", this.tok.getPos());
      else if (emptyClausePos >= 0)
        this.error(\`expected command after '\${branchPos === pos ? "if" : "elif"}'\`, emptyClausePos);
      const thenCommands = this.list();
      const then_ = this.makeCompoundList(thenCommands);
      if (thenToken && thenCommands.length === 0) {
        this.error("expected command after 'then'", this.tok.peek(LexContext.CommandStart).pos);
        then_.pos = thenToken.end;
        then_.end = thenToken.end;
      }
      if (command) {
        if (command.elif === EMPTY_ELIFS)
          command.elif = [];
        command.elif.push({
          type: "Elif",
          pos: branchPos,
          end: then_.end,
          clause,
          then: then_
        });
      } else {
        command = { type: "If", pos, end: pos, clause, then: then_, elif: EMPTY_ELIFS, else: void 0 };
      }
      this.skipSemi();
      const elif = this.accept(Token.Elif, LexContext.CommandStart);
      if (!elif)
        break;
      branchPos = elif.pos;
    }
    if (this.accept(Token.Else, LexContext.CommandStart)) {
      const elseCommands = this.list();
      const emptyElsePos = this.emptyListPos(elseCommands);
      if (emptyElsePos >= 0)
        this.error("expected command after 'else'", emptyElsePos);
      command.else = this.makeCompoundList(elseCommands);
      this.skipSemi();
    }
    const closeEnd = this.acceptEnd(Token.Fi, LexContext.CommandStart);
    if (closeEnd < 0)
      this.error("expected 'fi' to close 'if'", this.tok.getPos());
    command.end = closeEnd >= 0 ? closeEnd : branchPos;
    this.syntaxDepth--;
    return command;
  }
  // for_clause := FOR word [IN word* (';'|NL)] DO list DONE
  //            | FOR '((' expr '))' [';'|NL] DO list DONE
  forClause() {
    const pos = this.tok.next(LexContext.CommandStart).pos;
    if (this.tok.peek(LexContext.Normal).token === Token.LParen) {
      return this.cStyleFor(pos);
    }
    const name = this.readRequiredWord("for");
    let wordlist;
    this.skipNewlines(LexContext.CommandStart);
    if (this.tok.peek(LexContext.CommandStart).token === Token.In) {
      this.tok.next(LexContext.CommandStart);
      wordlist = [];
      while (this.tok.peek(LexContext.Normal).token === Token.Word) {
        wordlist.push(this.readWord(LexContext.Normal));
      }
    }
    this.skipSemi();
    this.skipNewlines(LexContext.CommandStart);
    if (this.tok.peek(LexContext.CommandStart).token === Token.LBrace) {
      const bg = this.braceGroup();
      return { type: "For", pos, end: bg.end, name, wordlist, body: bg.body };
    }
    const hasDo = this.accept(Token.Do, LexContext.CommandStart) !== null;
    if (!hasDo)
      this.error("expected 'do'", this.tok.getPos());
    if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
      this.error("maximum for nesting depth exceeded", pos);
      const closeEnd2 = this.tok.skipCompoundBody(Token.Done);
      if (closeEnd2 < 0)
        this.error("expected 'done' to close 'for'", this.tok.getPos());
      const end2 = closeEnd2 >= 0 ? closeEnd2 : pos;
      return { type: "For", pos, end: end2, name, wordlist, body: this.makeCompoundList([]) };
    }
    this.syntaxDepth++;
    const body = this.doBody(hasDo);
    this.syntaxDepth--;
    this.skipSemi();
    const closeEnd = this.acceptEnd(Token.Done, LexContext.CommandStart);
    if (closeEnd < 0)
      this.error("expected 'done' to close 'for'", this.tok.getPos());
    const end = closeEnd >= 0 ? closeEnd : pos;
    return { type: "For", pos, end, name, wordlist, body: this.makeCompoundList(body) };
  }
  // C-style for: (( expr; expr; expr )) [;|NL] do list done | { list }
  cStyleFor(pos) {
    const [initStr, testStr, updateStr, initPos, testPos, updatePos] = this.tok.readCStyleForExprs();
    if (this.tok.peek(LexContext.CommandStart).token === Token.Semi)
      this.tok.next(LexContext.CommandStart);
    this.skipNewlines(LexContext.CommandStart);
    if (this.tok.peek(LexContext.CommandStart).token === Token.LBrace) {
      const bg = this.braceGroup();
      return new ArithmeticForImpl(pos, bg.end, bg.body, initStr, testStr, updateStr, initPos, testPos, updatePos, this.source, this.depth, this.tok.getSubstitutionContext());
    }
    const hasDo = this.accept(Token.Do, LexContext.CommandStart) !== null;
    if (!hasDo)
      this.error("expected 'do'", this.tok.getPos());
    if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
      this.error("maximum for nesting depth exceeded", pos);
      const closeEnd2 = this.tok.skipCompoundBody(Token.Done);
      if (closeEnd2 < 0)
        this.error("expected 'done' to close 'for'", this.tok.getPos());
      const end2 = closeEnd2 >= 0 ? closeEnd2 : pos;
      return new ArithmeticForImpl(pos, end2, this.makeCompoundList([]), initStr, testStr, updateStr, initPos, testPos, updatePos, this.source, this.depth, this.tok.getSubstitutionContext());
    }
    this.syntaxDepth++;
    const body = this.doBody(hasDo);
    this.syntaxDepth--;
    const closeEnd = this.acceptEnd(Token.Done, LexContext.CommandStart);
    if (closeEnd < 0)
      this.error("expected 'done' to close 'for'", this.tok.getPos());
    const end = closeEnd >= 0 ? closeEnd : pos;
    return new ArithmeticForImpl(pos, end, this.makeCompoundList(body), initStr, testStr, updateStr, initPos, testPos, updatePos, this.source, this.depth, this.tok.getSubstitutionContext());
  }
  whileClause() {
    return this.whileOrUntil("while");
  }
  untilClause() {
    return this.whileOrUntil("until");
  }
  whileOrUntil(kind) {
    const pos = this.tok.next(LexContext.CommandStart).pos;
    if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
      this.error(\`maximum \${kind} nesting depth exceeded\`, pos);
      const closeEnd2 = this.tok.skipCompoundBody(Token.Done);
      if (closeEnd2 < 0)
        this.error(\`expected 'done' to close '\${kind}'\`, this.tok.getPos());
      const end2 = closeEnd2 >= 0 ? closeEnd2 : pos;
      return {
        type: "While",
        pos,
        end: end2,
        kind,
        clause: this.makeCompoundList([]),
        body: this.makeCompoundList([])
      };
    }
    this.syntaxDepth++;
    const clauseCommands = this.list();
    const emptyClausePos = this.emptyListPos(clauseCommands);
    const clause = this.makeCompoundList(clauseCommands);
    this.skipSemi();
    const hasDo = this.accept(Token.Do, LexContext.CommandStart) !== null;
    if (!hasDo)
      this.error("expected 'do'", this.tok.getPos());
    else if (emptyClausePos >= 0)
      this.error(\`expected command after '\${kind}'\`, emptyClausePos);
    const body = this.doBody(hasDo);
    this.skipSemi();
    const closeEnd = this.acceptEnd(Token.Done, LexContext.CommandStart);
    if (closeEnd < 0)
      this.error(\`expected 'done' to close '\${kind}'\`, this.tok.getPos());
    const end = closeEnd >= 0 ? closeEnd : pos;
    this.syntaxDepth--;
    return { type: "While", pos, end, kind, clause, body: this.makeCompoundList(body) };
  }
  // case_clause := CASE word IN (pattern) list (;; | ;& | ;;&) ... ESAC
  caseClause() {
    const pos = this.tok.next(LexContext.CommandStart).pos;
    const word = this.readRequiredWord("case");
    this.skipNewlines(LexContext.CommandStart);
    if (!this.accept(Token.In, LexContext.CommandStart))
      this.error("expected 'in' after 'case' word", this.tok.getPos());
    this.skipNewlines(LexContext.CasePattern);
    if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
      this.error("maximum case nesting depth exceeded", pos);
      const closeEnd2 = this.tok.skipCompoundBody(Token.Esac);
      if (closeEnd2 < 0)
        this.error("expected 'esac' to close 'case'", this.tok.getPos());
      const end2 = closeEnd2 >= 0 ? closeEnd2 : pos;
      return { type: "Case", pos, end: end2, word, items: [] };
    }
    this.syntaxDepth++;
    const items = [];
    let invalid = false;
    let t = this.tok.peek(LexContext.CasePattern).token;
    while (t !== Token.Esac && t !== Token.EOF) {
      const itemPos = this.tok.peek(LexContext.Normal).pos;
      this.accept(Token.LParen, LexContext.Normal);
      const pattern = [];
      let expectWord = true;
      let next = this.tok.peek(LexContext.Normal);
      while (next.token !== Token.RParen && next.token !== Token.EOF) {
        const valid = next.token === (expectWord ? Token.Word : Token.Pipe);
        if (valid)
          expectWord = !expectWord;
        else if (!invalid) {
          this.unexpectedToken(next);
          invalid = true;
        }
        const tok = this.tok.next(LexContext.Normal);
        if (tok.token === Token.Word)
          pattern.push(this.toWord(tok));
        next = this.tok.peek(LexContext.Normal);
      }
      if (expectWord && next.token === Token.RParen && !invalid) {
        this.unexpectedToken(next);
        invalid = true;
      }
      const rparenEnd = this.acceptEnd(Token.RParen, LexContext.Normal);
      const cmds = this.list();
      const bodyPos = rparenEnd >= 0 ? rparenEnd : pattern.length > 0 ? pattern[pattern.length - 1].end : itemPos;
      const itemEnd = cmds.length > 0 ? cmds[cmds.length - 1].end : bodyPos;
      const item = {
        type: "CaseItem",
        pos: itemPos,
        end: itemEnd,
        pattern,
        body: cmds.length > 0 ? this.makeCompoundList(cmds) : { type: "CompoundList", pos: bodyPos, end: bodyPos, commands: [] },
        terminator: void 0
      };
      const after = this.tok.peek(LexContext.CommandStart);
      t = after.token;
      if (t === Token.DoubleSemi || t === Token.SemiAmp || t === Token.DoubleSemiAmp) {
        const termTok = this.tok.next(LexContext.CommandStart);
        item.terminator = CASE_TERMINATORS[termTok.token];
        item.end = termTok.end;
      } else if (t !== Token.Esac && t !== Token.EOF && !invalid) {
        this.unexpectedToken(after);
        invalid = true;
      }
      items.push(item);
      this.skipNewlines(LexContext.CasePattern);
      t = this.tok.peek(LexContext.CasePattern).token;
    }
    const closeEnd = this.acceptEnd(Token.Esac, LexContext.CommandStart);
    if (closeEnd < 0)
      this.error("expected 'esac' to close 'case'", this.tok.getPos());
    const end = closeEnd >= 0 ? closeEnd : pos;
    this.syntaxDepth--;
    return { type: "Case", pos, end, word, items };
  }
  // select_clause := SELECT word [IN word* (';'|NL)] DO list DONE
  selectClause() {
    const pos = this.tok.next(LexContext.CommandStart).pos;
    const name = this.readRequiredWord("select");
    let wordlist;
    this.skipNewlines(LexContext.CommandStart);
    if (this.tok.peek(LexContext.CommandStart).token === Token.In) {
      this.tok.next(LexContext.CommandStart);
      wordlist = [];
      while (this.tok.peek(LexContext.Normal).token === Token.Word) {
        wordlist.push(this.readWord(LexContext.Normal));
      }
    }
    this.skipSemi();
    this.skipNewlines(LexContext.CommandStart);
    if (this.tok.peek(LexContext.CommandStart).token === Token.LBrace) {
      const bg = this.braceGroup();
      return { type: "Select", pos, end: bg.end, name, wordlist, body: bg.body };
    }
    const hasDo = this.accept(Token.Do, LexContext.CommandStart) !== null;
    if (!hasDo)
      this.error("expected 'do'", this.tok.getPos());
    if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
      this.error("maximum select nesting depth exceeded", pos);
      const closeEnd2 = this.tok.skipCompoundBody(Token.Done);
      if (closeEnd2 < 0)
        this.error("expected 'done' to close 'select'", this.tok.getPos());
      const end2 = closeEnd2 >= 0 ? closeEnd2 : pos;
      return { type: "Select", pos, end: end2, name, wordlist, body: this.makeCompoundList([]) };
    }
    this.syntaxDepth++;
    const body = this.doBody(hasDo);
    this.syntaxDepth--;
    this.skipSemi();
    const closeEnd = this.acceptEnd(Token.Done, LexContext.CommandStart);
    if (closeEnd < 0)
      this.error("expected 'done' to close 'select'", this.tok.getPos());
    const end = closeEnd >= 0 ? closeEnd : pos;
    return { type: "Select", pos, end, name, wordlist, body: this.makeCompoundList(body) };
  }
  // test_command := [[ test_expr ]]
  testCommand() {
    const pos = this.tok.next(LexContext.CommandStart).pos;
    const expr = this.parseTestOr();
    const closeEnd = this.acceptEnd(Token.DblRBracket, LexContext.TestMode);
    if (closeEnd < 0)
      this.error("expected ']]' to close '[['", this.tok.getPos());
    const end = closeEnd >= 0 ? closeEnd : pos;
    return { type: "TestCommand", pos, end, expression: expr };
  }
  // test_or := test_and ('||' test_and)*
  parseTestOr() {
    const first = this.parseTestAnd();
    if (this.tok.peek(LexContext.TestMode).token !== Token.Or)
      return first;
    const operands = [first];
    do {
      this.tok.next(LexContext.TestMode);
      operands.push(this.parseTestAnd());
    } while (this.tok.peek(LexContext.TestMode).token === Token.Or);
    return {
      type: "TestLogical",
      pos: first.pos,
      end: operands[operands.length - 1].end,
      operator: "||",
      operands
    };
  }
  // test_and := test_not ('&&' test_not)*
  parseTestAnd() {
    const first = this.parseTestNot();
    if (this.tok.peek(LexContext.TestMode).token !== Token.And)
      return first;
    const operands = [first];
    do {
      this.tok.next(LexContext.TestMode);
      operands.push(this.parseTestNot());
    } while (this.tok.peek(LexContext.TestMode).token === Token.And);
    return {
      type: "TestLogical",
      pos: first.pos,
      end: operands[operands.length - 1].end,
      operator: "&&",
      operands
    };
  }
  // test_not := '!' test_not | test_primary
  parseTestNot() {
    let t = this.tok.peek(LexContext.TestMode);
    if (!isTestNegation(t))
      return this.parseTestPrimary();
    const negations = [];
    while (isTestNegation(t)) {
      const bang = this.tok.next(LexContext.TestMode);
      negations.push({ type: "Negation", pos: bang.pos, end: bang.end });
      t = this.tok.peek(LexContext.TestMode);
    }
    const operand = this.parseTestPrimary();
    return { type: "TestNot", pos: negations[0].pos, end: operand.end, negations, operand };
  }
  // test_primary := '(' test_or ')' | unary_op word | word binary_op word | word
  parseTestPrimary() {
    if (this.tok.peek(LexContext.TestMode).token === Token.LParen) {
      const openPos = this.tok.next(LexContext.TestMode).pos;
      if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
        this.error("maximum test group nesting depth exceeded", openPos);
        const closeEnd2 = this.tok.skipTestGroup();
        if (closeEnd2 < 0)
          this.error("expected ')' to close test group", this.tok.getPos());
        const end2 = closeEnd2 >= 0 ? closeEnd2 : openPos;
        const operand = new WordImpl("", openPos, openPos);
        const expression = {
          type: "TestUnary",
          pos: openPos,
          end: openPos,
          operator: "-n",
          operand
        };
        return { type: "TestGroup", pos: openPos, end: end2, expression };
      }
      this.syntaxDepth++;
      const expr = this.parseTestOr();
      this.syntaxDepth--;
      const closeEnd = this.acceptEnd(Token.RParen, LexContext.TestMode);
      if (closeEnd < 0)
        this.error("expected ')' to close test group", this.tok.getPos());
      const end = closeEnd >= 0 ? closeEnd : openPos;
      return { type: "TestGroup", pos: openPos, end, expression: expr };
    }
    const first = this.tok.next(LexContext.TestMode);
    if (first.token === Token.And || first.token === Token.Or)
      this.unexpectedToken(first);
    const val = first.value;
    const firstPos = first.pos;
    const firstEnd = first.end;
    if (first.keywordEligible && UNARY_TEST_OPS[val] === 1) {
      if (this.tok.peek(LexContext.TestMode).token === Token.Word) {
        const operand2 = this.readTestOperand();
        return {
          type: "TestUnary",
          pos: firstPos,
          end: operand2.end,
          operator: val,
          operand: operand2
        };
      }
      this.error("expected operand after unary test operator", firstEnd);
      const operand = new WordImpl("", firstEnd, firstEnd);
      return { type: "TestUnary", pos: firstPos, end: firstEnd, operator: val, operand };
    }
    const nt = this.tok.peek(LexContext.TestMode);
    if (nt.token === Token.Word && nt.keywordEligible && BINARY_TEST_OPS[nt.value] === 1) {
      const op = this.tok.next(LexContext.TestMode).value;
      let right;
      if (op === "=~") {
        const token = this.tok.readTestRegexWord();
        right = new WordImpl(this.source.slice(token.pos, token.end), token.pos, token.end, this.source, embeddedPartsResolver(this.tok.getSubstitutionContext()), this.depth);
      } else {
        right = this.readTestOperand();
      }
      const left = this.toWordFromPosEnd(first, firstPos, firstEnd);
      return {
        type: "TestBinary",
        pos: firstPos,
        end: right.end,
        operator: op,
        left,
        right
      };
    }
    const w = this.toWordFromPosEnd(first, firstPos, firstEnd);
    return { type: "TestUnary", pos: firstPos, end: w.end, operator: "-n", operand: w };
  }
  // Unquoted \`<\` and \`>\` are operators in \`[[ ]]\`, never operands.
  readTestOperand() {
    const t = this.tok.next(LexContext.TestMode);
    if (t.keywordEligible && (t.value === "<" || t.value === ">"))
      this.error(\`unexpected argument '\${t.value}' to conditional operator\`, t.pos);
    return this.toWord(t);
  }
  // function_def with 'function' keyword
  functionDef() {
    const pos = this.tok.next(LexContext.CommandStart).pos;
    const name = this.readWord(LexContext.FunctionName);
    let body;
    if (this.tok.peek(LexContext.CommandStart).token === Token.LParen) {
      const openPos = this.tok.next(LexContext.CommandStart).pos;
      if (this.tok.peek(LexContext.CommandStart).token === Token.RParen) {
        this.tok.next(LexContext.CommandStart);
        this.skipNewlines(LexContext.CommandStart);
        body = this.commandAsBody();
      } else {
        body = this.withRedirects(this.subshellBody(openPos));
      }
    } else {
      this.skipNewlines(LexContext.CommandStart);
      body = this.commandAsBody();
    }
    return { type: "Function", pos, end: body.end, name, body };
  }
  // simple_command or function_def (word '(' ')' body)
  simpleCommandOrFunction(coproc) {
    const prefix = [];
    const cmdPos = this.tok.peek(LexContext.CommandStart).pos;
    let lastEnd = cmdPos;
    let ctx = LexContext.CommandStart;
    for (; ; ) {
      const t = this.tok.peek(ctx).token;
      if (t === Token.Assignment) {
        const assignment = this.tok.next(ctx);
        lastEnd = assignment.end;
        prefix.push(this.parseAssignment(assignment));
      } else if (t === Token.Redirect) {
        const redirect = this.readRedirect(ctx);
        prefix.push(redirect);
        lastEnd = redirect.end;
      } else {
        break;
      }
      ctx = LexContext.CommandPrefix;
    }
    if (this.tok.peek(LexContext.Normal).token !== Token.Word) {
      return new CommandImpl(cmdPos, lastEnd, void 0, prefix, []);
    }
    const nameToken = this.tok.next(LexContext.Normal);
    const keyword = nameToken.keywordEligible ? nameToken.value : "";
    const name = this.toWord(nameToken);
    ctx = isDeclarationCommand(keyword) ? LexContext.Declaration : keyword === "eval" || keyword === "let" ? LexContext.EvalArgument : LexContext.Normal;
    lastEnd = name.end;
    const suffix = [];
    if (coproc) {
      while (this.tok.peek(LexContext.CommandPrefix).token === Token.Assignment) {
        const token = this.tok.next(LexContext.CommandPrefix);
        const word = ctx === LexContext.Declaration ? this.parseAssignment(token) : this.toWord(token);
        suffix.push(word);
        lastEnd = word.end;
      }
    }
    if (this.tok.peek(ctx).token === Token.LParen && suffix.length === 0) {
      this.tok.next(LexContext.Normal);
      if (this.tok.peek(LexContext.Normal).token === Token.RParen) {
        this.tok.next(LexContext.Normal);
        this.skipNewlines(LexContext.CommandStart);
        const body = this.commandAsBody();
        return {
          type: "Function",
          pos: name.pos,
          end: body.end,
          name,
          body
        };
      }
    }
    for (; ; ) {
      const st = this.tok.peek(ctx).token;
      if (st === Token.Word || st === Token.Assignment) {
        const token = this.tok.next(ctx);
        const w = st === Token.Assignment ? this.parseAssignment(token) : this.toWord(token);
        suffix.push(w);
        lastEnd = w.end;
      } else if (st === Token.Redirect) {
        const redirect = this.readRedirect(ctx);
        suffix.push(redirect);
        lastEnd = redirect.end;
      } else {
        break;
      }
    }
    return new CommandImpl(cmdPos, lastEnd, name, prefix, suffix);
  }
  readRedirect(ctx) {
    const t = this.tok.next(ctx);
    const tPos = t.pos;
    const tEnd = t.end;
    const descriptor = t.fileDescriptor !== void 0 ? { type: "FileDescriptor", pos: tPos, end: t.descriptorEnd, value: t.fileDescriptor } : t.variableName !== void 0 ? { type: "FileDescriptorVariable", pos: tPos, end: t.descriptorEnd, name: t.variableName } : void 0;
    const hasTarget = t.targetEnd > t.targetPos;
    if (!hasTarget)
      this.error("expected redirect target", t.targetPos);
    if (t.value === "<<" || t.value === "<<-") {
      const r = {
        type: "HereDoc",
        pos: tPos,
        end: tEnd,
        operator: t.value,
        descriptor,
        delimiter: hasTarget ? {
          type: "HereDocDelimiter",
          pos: t.targetPos,
          end: t.targetEnd,
          text: this.source.slice(t.targetPos, t.targetEnd),
          value: t.content ?? "",
          quoted: t.delimiterQuoted
        } : void 0,
        body: new HereDocBodyImpl(this.source, tEnd, t.delimiterQuoted, this.depth, this.tok.getSubstitutionContext()),
        closing: void 0
      };
      if (hasTarget)
        this.tok.registerHereDocTarget(r);
      return r;
    }
    const target = hasTarget ? new WordImpl(this.source.slice(t.targetPos, t.targetEnd), t.targetPos, t.targetEnd, this.source, wordPartsResolver(this.tok.getSubstitutionContext()), this.depth) : void 0;
    return t.value === "<<<" ? { type: "HereString", pos: tPos, end: tEnd, operator: "<<<", descriptor, target } : { type: "Redirect", pos: tPos, end: tEnd, operator: REDIRECT_OPS[t.value] ?? ">", descriptor, target };
  }
  commandAsBody() {
    const cmd = this.command();
    if (cmd && cmd.type !== "Command" && cmd.type !== "Function" && cmd.type !== "Coproc")
      return cmd;
    this.error("expected compound command as function body", cmd?.pos ?? this.tok.getPos());
    return this.makeCompoundList(cmd ? [this.makeStatement(cmd)] : []);
  }
  readWord(ctx) {
    return this.toWord(this.tok.next(ctx));
  }
  // A missing word stays empty and leaves its token to the rest of the clause.
  readRequiredWord(keyword) {
    const t = this.tok.peek(LexContext.Normal);
    if (t.token === Token.Word)
      return this.toWord(this.tok.next(LexContext.Normal));
    if (t.token !== Token.EOF)
      this.error(\`expected word after '\${keyword}'\`, t.pos);
    return new WordImpl("", t.pos, t.pos);
  }
  toWord(tok) {
    const text = tok.raw ? tok.value : this.source.slice(tok.pos, tok.end);
    const source = tok.raw && tok.keywordEligible ? void 0 : this.source;
    return new WordImpl(text, tok.pos, tok.end, source, source === void 0 ? computeBareWordParts : wordPartsResolver(this.tok.getSubstitutionContext()), this.depth);
  }
  toWordFromPosEnd(tok, pos, end) {
    if (tok.pos === pos && tok.end === end)
      return this.toWord(tok);
    return new WordImpl(this.source.slice(pos, end), pos, end, this.source, wordPartsResolver(this.tok.getSubstitutionContext()), this.depth);
  }
  parseAssignment(token) {
    const text = token.raw ? token.value : this.source.slice(token.pos, token.end);
    return new AssignmentImpl(text, token.pos, token.end, this.source, token.assignmentOperatorPos, this.depth, this.tok.getSubstitutionContext());
  }
  makeCompoundList(commands) {
    const p = this.tok.getPos();
    const pos = commands.length > 0 ? commands[0].pos : p;
    const end = commands.length > 0 ? commands[commands.length - 1].end : p;
    return { type: "CompoundList", pos, end, commands };
  }
};

// src/repair/guard/paths.ts
var import_node_path = require("node:path");

// src/repair/guard/unknown.ts
var ORIGINS = { variable: "v", environment: "e", output: "o" };
var MARK = /\\uFDD0(\\w)(\\w*)\\uFDD1/g;
var BREAK = "\\uFDD2";
function mark(origin, name) {
  return \`\\uFDD0\${ORIGINS[origin]}\${name.replace(/\\W/g, "_")}\\uFDD1\`;
}
var UNKNOWN = mark("output", "");
function marksIn(text, ...origins) {
  const marks = [...text.matchAll(MARK)].filter(([, letter]) => origins.some((origin) => ORIGINS[origin] === letter));
  return marks.map(([, , name = ""]) => name);
}
var isKnown = (text) => !text.includes("\\uFDD0");
var startsUnknown = (text) => text.startsWith("\\uFDD0");
function withVariablesUnset(text) {
  return text.replace(MARK, (whole, origin) => origin === ORIGINS.variable ? "" : whole);
}
function readable(text) {
  return text.replace(MARK, (_, origin, name) => origin === ORIGINS.variable ? \`$\${name}\` : "...");
}
var unmarked = (text) => text.replace(/[\\uFDD0-\\uFDD2]/g, "\\uFFFD");

// src/repair/guard/paths.ts
var nameOf = (path) => import_node_path.posix.basename(path);
function portable(path) {
  if (!/^[a-z]:[\\\\/]/i.test(path)) return path;
  return \`/\${path.charAt(0).toLowerCase()}\${path.slice(2).replaceAll("\\\\", "/")}\`;
}
function resolvePath(cwd, text) {
  const path = portable(text);
  const joined = path.startsWith("/") || startsUnknown(path) ? import_node_path.posix.normalize(path) : import_node_path.posix.join(cwd, path);
  return joined.length > 1 && joined.endsWith("/") ? joined.slice(0, -1) : joined;
}
function expandHome(text, home) {
  return text.replace(/^~([\\w.-]*)(?=\\/|$)/, (_, user) => user ? import_node_path.posix.join(home, "..", user) : home);
}
function isInside(path, folder) {
  return path !== folder && path.startsWith(folder === "/" ? folder : \`\${folder}/\`);
}
var hasWildcard = (text) => /[*?[]/.test(text);
var LONGEST_NAME = 255;
function matchesName(pattern, name) {
  if (!hasWildcard(pattern)) return pattern.toLowerCase() === name.toLowerCase();
  if (pattern.length > LONGEST_NAME) return false;
  const letters = [...name.toLowerCase()];
  let reached = [0];
  for (const [token] of pattern.toLowerCase().matchAll(/\\[[!^]?[^\\]]+\\]|./gsu)) {
    const [first] = reached;
    if (first === void 0) return false;
    reached = token === "*" ? Array.from({ length: letters.length - first + 1 }, (_, more) => first + more) : reached.filter((at) => matchesLetter(token, letters[at])).map((at) => at + 1);
  }
  return reached.includes(letters.length);
}
function matchesLetter(token, letter) {
  if (letter === void 0) return false;
  if (token.length < 3) return token === "?" || token === letter;
  const negated = /^\\[[!^]/.test(token);
  const ranges = [...token.slice(negated ? 2 : 1, -1).matchAll(/(.)(?:-(.))?/gs)];
  return negated !== ranges.some(([, from = "", to = from]) => from <= letter && letter <= to);
}
function aimsAt(pattern, name) {
  const vague = /^[*?]/.test(pattern) && !pattern.toLowerCase().includes(name.slice(1, 4));
  return !vague && matchesName(pattern, name);
}
function endsIn(path, ending) {
  const names2 = ending.split("/");
  const patterns = path.split("/").slice(-names2.length);
  return patterns.length === names2.length && names2.every(
    (name, index) => (index === 0 || name.startsWith(".") ? aimsAt : matchesName)(patterns[index] ?? "", name)
  );
}
function takesIn(path, folder) {
  const names2 = folder.split("/");
  const patterns = path === "/" ? [""] : path.split("/");
  return patterns.every((pattern, index) => {
    const name = names2[index];
    return name !== void 0 && (pattern === name || matchesName(pattern, name));
  });
}

// src/repair/guard/shell/scope.ts
var Unreadable = class extends Error {
};
var BUDGET = 2e7;
var STEP = 200;
var Trace = class {
  constructor(surroundings) {
    this.surroundings = surroundings;
  }
  surroundings;
  actions = [];
  /** The text of files that the call itself writes, so that running one later can be followed. */
  written = /* @__PURE__ */ new Map();
  functions = /* @__PURE__ */ new Map();
  spent = 0;
  spend(characters) {
    this.spent += characters;
    if (this.spent > BUDGET) throw new Unreadable("it expands to too much work. Split it into simpler commands");
  }
};
var Scope = class _Scope {
  constructor(trace, cwd, parent) {
    this.trace = trace;
    this.cwd = cwd;
    this.parent = parent;
  }
  trace;
  cwd;
  parent;
  variables = /* @__PURE__ */ new Map();
  static of(surroundings) {
    const { home, project, cwd, temporary } = surroundings;
    const scope = new _Scope(new Trace(surroundings), cwd);
    const known = {
      HOME: home,
      USERPROFILE: home,
      USER: home.slice(home.lastIndexOf("/") + 1),
      CLAUDE_PROJECT_DIR: project,
      TMPDIR: temporary,
      XDG_CONFIG_HOME: \`\${home}/.config\`,
      XDG_CACHE_HOME: \`\${home}/.cache\`
    };
    for (const [name, value] of Object.entries(known)) scope.set(name, value);
    return scope;
  }
  get home() {
    return this.trace.surroundings.home;
  }
  subshell(cwd = this.cwd) {
    return new _Scope(this.trace, cwd, this);
  }
  get(name) {
    return name === "PWD" ? this.cwd : this.variables.get(name) ?? this.parent?.get(name);
  }
  /** Notes that the script has tested the variables in this text, so that they need not be feared empty. */
  vouchFor(text) {
    for (const name of marksIn(text, "variable")) this.set(name, UNKNOWN + mark("variable", name));
  }
  set(name, value) {
    this.variables.set(name, value);
  }
};

// src/repair/guard/arguments.ts
var names = (list) => new Set(list.trim().split(/\\s+/));
function byProgram(table) {
  return new Map(
    Object.entries(table).flatMap(([programs, entry]) => [...names(programs)].map((name) => [name, entry]))
  );
}
function readArguments(args, valued = "", stopAfter = Number.POSITIVE_INFINITY) {
  const takesValue = names(valued);
  const given = [];
  const operands = [];
  let at = 0;
  for (; at < args.length && operands.length <= stopAfter; at++) {
    const word = args[at] ?? "";
    if (word === "--") {
      at++;
      break;
    }
    if (!/^-./.test(word)) {
      operands.push(word);
    } else if (takesValue.has(word)) {
      given.push([word, args[++at]]);
    } else if (word.startsWith("--")) {
      const equals = word.indexOf("=");
      given.push(equals < 0 ? [word] : [word.slice(0, equals), word.slice(equals + 1)]);
    } else {
      for (let letter = 1; letter < word.length; letter++) {
        const option = \`-\${word[letter]}\`;
        const valueFollows = takesValue.has(option);
        given.push(valueFollows ? [option, word.slice(letter + 1) || args[++at]] : [option]);
        if (valueFollows) break;
      }
    }
  }
  return {
    operands: operands.concat(args.slice(at)),
    has: (...options) => given.some(([option]) => options.includes(option)),
    values: (...options) => given.flatMap(([option, value]) => options.includes(option) && value !== void 0 ? [value] : [])
  };
}
var GIT_OPTIONS = "-C -c --git-dir --work-tree --namespace --config-env";
function readGit(args) {
  const { operands, values } = readArguments(args, GIT_OPTIONS, 0);
  const [written = "", ...rest] = operands;
  const alias = values("-c").find((setting) => setting.startsWith(\`alias.\${written}=\`));
  const meaning = alias?.slice(alias.indexOf("=") + 1).replace(/^!git /, "");
  const [subcommand = "", ...first] = meaning?.split(" ") ?? [written];
  return { subcommand, rest: first.concat(rest), folder: values("-C").join("/") || "." };
}

// src/repair/guard/code/snippet.ts
var STRING_OR_COMMENT = /"""[\\s\\S]*?(?:"""|$)|'''[\\s\\S]*?(?:'''|$)|"(?:\\\\.|[^"\\\\\\n])*"?|'(?:\\\\.|[^'\\\\\\n])*'?|\`[^\`]*\`?|(?<!\\S)(?:#|\\/\\/ ).*/g;
var CALL = /\\b([A-Za-z_]\\w{0,40})(?:\\s?\\(| (?=\xA7|ENV|Dir|File))/g;
var BINDING = /\\b([A-Za-z_]\\w{0,40})(?: ?= ?(?!=)([^;\\n]{1,200})| (?:in|of) ([[(]\xA7[^\\])]{1,200}))/g;
var PATH_PIECE = /(?:environ|env|ENV|getenv)(?:\\.get)?[.[({]{1,2}(\xA7\\d+|[A-Z_]+)|\xA7\\d+|\\b(?:home|homedir|cwd|getcwd|pwd|parent)\\b|\\b(?:tmpdir|gettempdir|mkdtemp\\w*)\\b|(?<![.\\w\xA7])[A-Za-z_]\\w*\\b(?![.(\xA7])/g;
var INTERPOLATED_HOME = /^(\\$HOME|\\$ENV\\{HOME\\}|[$#]?\\{[^}]{0,40}(HOME|home)[^}]{0,10}\\})/;
var PERL_MODE = /^[<>]{1,2} ?/;
var VARIABLE = /\\b(?:environ|process\\.env|Deno\\.env|Bun\\.env|ENV|getenv)\\b(?:\\.get|\\.fetch)?(?:[.[({]['"]?(\xA7\\d+|\\w+))?/g;
var LONGEST_ARGUMENTS = 400;
var Snippet = class {
  constructor(code, scope) {
    this.scope = scope;
    this.skeleton = code.replaceAll("\\xA7", "").replace(STRING_OR_COMMENT, (text) => {
      if (/^[#/]/.test(text)) return "";
      const quote = /^("""|''')/.test(text) ? 3 : 1;
      return \`\\xA7\${this.strings.push(text.slice(quote, -quote)) - 1}\`;
    });
    for (const [, name = "", value, list = ""] of this.skeleton.matchAll(BINDING)) {
      this.bindings.set(name, value ? [value] : list.split(","));
    }
  }
  scope;
  skeleton;
  strings = [];
  /** The expressions that each name may stand for: one that it is given, or those of a list that it runs through. */
  bindings = /* @__PURE__ */ new Map();
  *calls() {
    for (const { 0: opening, 1: name = "", index } of this.skeleton.matchAll(CALL)) {
      yield { name, receiver: this.receiverBefore(index), args: this.argumentsAt(index + opening.length) };
    }
  }
  meaningsOf(expression) {
    return this.bindings.get(expression.trim()) ?? [expression];
  }
  stringsIn(expression) {
    const tokens = this.meaningsOf(expression).join().match(/\xA7\\d+/g) ?? [];
    return tokens.map((token) => this.text(token));
  }
  /** The path that an expression builds, read as its pieces joined in order. */
  pathOf(expression, depth = 0) {
    const { scope } = this;
    const pieces = [...expression.replace(/\\b(require|__import__)\\(\xA7\\d+\\)/g, "").matchAll(PATH_PIECE)];
    const known = pieces.slice(0, 8).map(([piece, variable2]) => {
      if (variable2) return scope.get(this.text(variable2)) ?? UNKNOWN;
      if (piece.startsWith("\\xA7"))
        return expandHome(this.text(piece).replace(PERL_MODE, "").replace(INTERPOLATED_HOME, "~"), scope.home);
      const [value] = this.bindings.get(piece) ?? [];
      if (value !== void 0 && depth < 2) return this.pathOf(value, depth + 1);
      if (/^home(dir)?$/.test(piece)) return scope.home;
      return /^(cwd|getcwd|pwd)$/.test(piece) ? scope.cwd : piece === "parent" ? ".." : UNKNOWN;
    });
    return known.join("/") || UNKNOWN;
  }
  /** Marks for the variables whose values an expression holds. Asking whether one is set shows no value. */
  variablesIn(expression) {
    const code = this.meaningsOf(expression).join();
    const interpolated = this.stringsIn(code).flatMap((text) => text.match(/\\{[^{}]{1,200}\\}/g) ?? []);
    return [code, ...interpolated].filter((each) => !/\\b(bool|Boolean|len|keys|length|sorted|list|in|is)\\b|!|\\?(?!\\?)|==/.test(each)).flatMap((each) => [...each.matchAll(VARIABLE)]).map(
      ([, name = "items"]) => /^(items|copy|to_h|toObject)$/.test(name) ? mark("environment", "") : mark("variable", this.text(name))
    ).join("");
  }
  text(token) {
    const text = token.startsWith("\\xA7") ? this.strings[Number(token.slice(1))] ?? "" : token;
    this.scope.trace.spend(STEP / 10 + text.length);
    return text;
  }
  /** Up to the closing bracket or, for a call without brackets, the end of the statement. */
  argumentsAt(start) {
    const args = [""];
    let depth = 0;
    for (const letter of this.skeleton.slice(start, start + LONGEST_ARGUMENTS)) {
      depth += "([{".includes(letter) ? 1 : ")]}".includes(letter) ? -1 : 0;
      if (depth < 0 || letter === ";" || letter === "\\n" && this.skeleton[start - 1] !== "(") break;
      if (letter === "," && depth === 0) args.push("");
      else args[args.length - 1] += letter;
    }
    return args;
  }
  receiverBefore(method) {
    if (this.skeleton[method - 1] !== ".") return "";
    let start = method - 1;
    for (let depth = 0; start > Math.max(0, method - LONGEST_ARGUMENTS); start--) {
      const letter = this.skeleton.charAt(start - 1);
      depth += letter === ")" ? 1 : letter === "(" ? -1 : 0;
      if (depth < 0 || depth === 0 && /[\\s;=,]/.test(letter)) break;
    }
    return this.skeleton.slice(start, method - 1);
  }
};

// src/repair/guard/code/read.ts
var DELETES_TREE = /^(rmtree|rm_rf|rm_r|remove_tree|remove_dir|rimraf|rimrafSync|removeSync|emptyDirSync)$/;
var DELETES = /^(rm|rmSync|rmdirSync|unlink|unlinkSync|(os|Deno)\\.remove|File\\.delete)$/;
var WRITES = /^((write|append)(Text)?File(Sync)?|(File|IO|Bun)\\.write|file_put_contents|createWriteStream|set_key)$/;
var READS = /^(read(Text)?File(Sync)?|read|readlines|File\\.foreach|Bun\\.file|file_get_contents|createReadStream|readfile)$/;
var COPIES = /^(copy|copy2|copyfile|copyFile(Sync)?|cpSync|cp|move|rename(Sync)?|os\\.replace)$/;
var RUNS = /^(system|popen|Popen|run|call|check_call|check_output|getoutput|(exec|execFile|spawn)(Sync)?|shell_exec)$/;
var QUERIES = /^(execute|executescript|exec|query|raw|sql|text|run|executeRaw\\w*)$/;
var PRINTS = /^(print|pprint|log|dir|table|puts|pp|p|echo|var_dump|print_r)$/;
var LOADS_DOTENV = /\\bload_dotenv\\b|\\bDotenv\\.load\\b|\\bloadEnvFile\\b|["']dotenv(\\/config)?["']/;
function readCode(code, scope, loadsDotenv) {
  const snippet = new Snippet(code, scope);
  const { actions } = scope.trace;
  const usesAws = snippet.skeleton.includes("boto3");
  let printed = "";
  let output = \`\${UNKNOWN}
\`;
  for (const call of snippet.calls()) {
    for (const [kind, expression, tree = false] of fileUsesOf(call, snippet)) {
      const paths = snippet.meaningsOf(expression).map((each) => resolvePath(scope.cwd, snippet.pathOf(each)));
      actions.push(...paths.map((path) => ({ kind, path, tree })));
    }
    const { name, args } = call;
    if (name === "dotenv_values") execute(["cat", snippet.stringsIn(args[0] ?? "")[0] ?? ".env"], scope, "");
    if (RUNS.test(name)) output += runFromCode(args, snippet, scope);
    if (QUERIES.test(name)) actions.push({ kind: "query", text: snippet.stringsIn(args[0] ?? "").join(" ") });
    if (/^(delete|terminate)_/.test(name) && usesAws) execute(["aws", "boto3", name.replaceAll("_", "-")], scope, "");
    if (PRINTS.test(name)) printed += args.map((each) => snippet.variablesIn(each)).join("");
  }
  if ((printed || /\\.parsed\\b/.test(snippet.skeleton)) && (loadsDotenv || LOADS_DOTENV.test(code)))
    execute(["cat", ".env"], scope, "");
  actions.push({ kind: "query", text: snippet.skeleton });
  return output + printed;
}
function fileUsesOf({ name, receiver, args }, snippet) {
  const is = (pattern) => pattern.test(name) || pattern.test(\`\${receiver}.\${name}\`);
  const [first = "", second = ""] = args;
  if (/^read_(text|bytes)$/.test(name)) return [["read", receiver]];
  if (/^write_(text|bytes)$/.test(name)) return [["write", receiver]];
  if (is(DELETES_TREE)) return [["delete", first, true]];
  if (is(DELETES)) return [["delete", first || receiver, second.includes("recursive")]];
  if (is(WRITES)) return [["write", first]];
  if (is(READS) && first) return [["read", first]];
  if (is(COPIES) && second) {
    return [
      [/move|rename|replace/.test(name) ? "move" : "read", first],
      ["write", second]
    ];
  }
  if (!/^(open|fopen|openSync)$/.test(name)) return [];
  const isPerl = /^(my |[A-Z]+$)/.test(first) && snippet.stringsIn(first).length === 0;
  const isMethod = receiver.includes("Path(");
  const mode = snippet.stringsIn(isMethod ? first : second)[0] ?? "";
  return [[/^[wax>]|\\+/.test(mode) ? "write" : "read", isMethod ? receiver : isPerl ? args.at(-1) ?? "" : first]];
}
function runFromCode([first = "", second = ""], snippet, scope) {
  const words = snippet.stringsIn(first);
  if (second.trim().startsWith("[")) return execute([...words, ...snippet.stringsIn(second)], scope.subshell(), "");
  const isList = snippet.meaningsOf(first).join().trim().startsWith("[");
  return isList ? execute(words, scope.subshell(), "") : walkText(words[0] ?? "", scope.subshell());
}

// src/repair/guard/code/interpreters.ts
var INTERPRETERS = names("python pypy node nodejs tsx ts-node bun deno ruby perl php");
function runInterpreter({ program, args, input }, scope) {
  const isPython = program.startsWith("py");
  const isFilter = program === "perl" || program === "ruby";
  const inline = isPython ? "-c" : program === "php" ? "-r" : isFilter ? "-e -E" : "-e -p -pe --eval --print";
  const moduleAt = isPython ? args.indexOf("-m") : -1;
  if (moduleAt >= 0 && args.slice(0, moduleAt).every((word) => word.startsWith("-"))) {
    return execute(args.slice(moduleAt + 1), scope.subshell(), input);
  }
  const valued = \`\${inline} -r -M -I -W -X --require --import --env-file\`;
  const { operands, has, values } = readArguments(args, valued, 0);
  const [first, ...rest] = operands;
  const isDenoEval = program === "deno" && first === "eval";
  const given = isDenoEval ? rest : values(...names(inline));
  const piped = first === void 0 || first === "-" ? input : scope.trace.written.get(resolvePath(scope.cwd, first));
  const code = given.length > 0 ? given.join("\\n") : piped;
  if (code === void 0) return program === "deno" ? void 0 : execute(operands, scope.subshell(), input);
  if (!isDenoEval) execute([has("-i") && isFilter ? "tee" : "cat", ...operands], scope, "");
  const loadsDotenv = has("--env-file") || values("-r", "--require", "--import").some((name) => name.startsWith("dotenv"));
  return readCode(!isFilter && has("-p", "-pe", "--print") ? \`print(\${code})\` : code, scope.subshell(), loadsDotenv);
}

// src/repair/guard/files/use.ts
function usesFrom(cwd) {
  return (kind, paths, tree = false) => paths.filter(Boolean).map((path) => ({ kind, path: resolvePath(cwd, path), tree }));
}
var afterColon = (text) => text.slice(text.indexOf(":") + 1);

// src/repair/guard/files/copies.ts
var OPTIONS = { scp: "-i -P -o -F", rsync: "-e --exclude --include --filter" };
function copies({ program, args }, use) {
  const { operands: sources, has, values } = readArguments(args, OPTIONS[program] ?? "-t -m -o -g -S");
  if (program === "rsync" && has("-n", "--dry-run")) return [];
  const target = values("-t", "--target-directory")[0] ?? (sources.length > 1 ? sources.pop() : void 0) ?? ".";
  const insideTarget = sources.filter((source) => !source.endsWith(".")).map((source) => \`\${target}/\${nameOf(source)}\`);
  const moved = program === "mv" || has("--remove-source-files") ? sources : [];
  const mirrors = args.some((word) => word.startsWith("--delete")) && sources.some((source) => /(\\/|^\\.)$/.test(source));
  return [
    ...use("read", sources.map(afterColon), true),
    ...use(target === "/dev/null" ? "delete" : "move", moved, true),
    ...use("write", [target]),
    ...use("write", insideTarget, true),
    ...use("delete", mirrors && !target.includes(":") ? [target] : [], true)
  ];
}
function archives({ program, args }, use) {
  const leftOutAt = program === "zip" ? args.indexOf("-x") : -1;
  const { operands, has, values } = readArguments(leftOutAt < 0 ? args : args.slice(0, leftOutAt), "-C --exclude");
  const [folder = "."] = values("-C", "--directory");
  const paths = operands.map((path) => resolvePath(folder, path));
  if (program === "tar" && /^(-?[a-z]{0,5}x|--extract)/.test(args[0] ?? "")) return use("write", [folder, ...paths]);
  const members = paths.filter((path) => !/\\.(tar|tgz|gz|xz|bz2|zst)$/.test(path));
  return [...use("read", paths, true), ...use("delete", has("--remove-files") ? members : [], true)];
}

// src/repair/guard/files/git.ts
var LEFT_OUT = /^:[!^(]/;
function gitUses({ args, cwd }) {
  const { subcommand, rest, folder } = readGit(args);
  const use = usesFrom(resolvePath(cwd, folder));
  const { operands, has } = readArguments(rest, "-m -e -S -G -b -s --message --grep --source");
  const paths = operands.filter((path) => !LEFT_OUT.test(path)).map(afterColon);
  switch (subcommand) {
    case "add":
    case "archive":
    case "blame":
    case "cat-file":
      return use("read", paths);
    case "diff":
    case "show":
      return use("read", has("--stat", "--name-only", "--name-status", "--quiet") ? [] : paths);
    case "log":
      return use("read", has("-p", "-u", "--patch") ? paths : []);
    case "grep":
      return use("read", paths.slice(has("-e") ? 0 : 1));
    case "stash":
      return use(paths[0] === "show" ? "read" : "write", paths.slice(rest.includes("--") ? 0 : 1), true);
    case "clean": {
      const some = (paths.length > 0 ? paths : ["."]).map((path) => \`\${path}/\${UNKNOWN}\`);
      return has("-n", "--dry-run") ? [] : [...use("write", paths, true), ...use("delete", some, true)];
    }
    case "checkout":
    case "restore":
    case "rm":
    case "mv": {
      const onlyIndex = has("--cached", "--staged", "-S") && !has("--worktree", "-W");
      return use("write", onlyIndex ? [] : paths, true);
    }
    default:
      return [];
  }
}

// src/repair/guard/files/other.ts
var NOT_OPENED = \`-m -t -k -b --message --title --body --notes --description --grep --search --env-file --envfile --env --dotenv --kubeconfig --key --key-file --identity --private-key\`;
var LEAVES_OUT = /^--[\\w-]{0,30}(ignore|exclude)[\\w-]{0,30}$/i;
var OUTPUTS = "-o -O -out -keyout --output --output-document --out-file";
var ADDRESS_OR_SETTING = /^(\\w+:\\/\\/|[\\w.-]+:\\d+\\/|[\\w-]+=)/;
var EMBEDDED_PATH = /^(?:[^\\s@]{0,80}[@<]|--[\\w-]{0,20}file=|[\\w-]{1,80}:(?=\\/\\w))(\\S+)$/;
function otherUses(run, use, home) {
  const { program } = run;
  const args = run.args.filter((word, at) => word.startsWith("-") || !LEAVES_OUT.test(run.args[at - 1] ?? ""));
  if (program === "gh" && args[0] === "search") return [];
  const outputs = program === "unzip" ? "-d" : OUTPUTS;
  const { operands, has, values } = readArguments(args, \`\${NOT_OPENED} \${outputs} -T -in\`);
  const rewrites = has("--write", "--fix", "--in-place") || program === "json" && has("-I");
  const local = operands.map((word) => word.replace(/^file:\\/\\//, "")).filter((word) => !ADDRESS_OR_SETTING.test(word));
  const loaded = new Set(values(...names(NOT_OPENED)));
  const embedded = args.flatMap((word) => EMBEDDED_PATH.exec(word)?.[1] ?? []).filter((path) => !loaded.has(path));
  const attached = embedded.map((path) => expandHome(path, home));
  return [
    ...use(rewrites ? "write" : "pass", local),
    ...use("pass", attached),
    ...use(printsKey(run) ? "read" : "pass", values("-in")),
    ...use("read", values("-T", "--upload-file")),
    ...use("write", values(...names(outputs)))
  ];
}
function printsKey({ program, args }) {
  const showsLess = args.some((word) => /^-(pub|check|modulus|out)/.test(word));
  return program === "openssl" && /^(rsa|ec|pkey|pkcs8)$/.test(args[0] ?? "") && !showsLess;
}

// src/repair/guard/files/text.ts
var GREP_OPTIONS = "-e -f -A -B -C -m --regexp --file --include --exclude --exclude-dir --context --max-count";
var RIPGREP_OPTIONS = \`\${GREP_OPTIONS} -g -G -t -T --glob --iglob --type --ignore\`;
function searches({ program, args }, use) {
  const isGrep = program.endsWith("grep");
  const { operands, has, values } = readArguments(args, isGrep ? GREP_OPTIONS : RIPGREP_OPTIONS);
  if (has("--files")) return [];
  const patterns = has("-e", "--regexp", "-f") ? values("-e", "--regexp") : operands.splice(0, 1);
  const globs = values("--include", "-g", "--glob", "--iglob", "-G");
  const chosen = globs.filter((glob) => !glob.startsWith("!")).map((glob) => \`**/\${glob}\`);
  const tree = !isGrep || has("-r", "-R", "--recursive");
  const reads = use("read", [...operands, ...values("-f", "--file"), ...chosen], tree);
  const seesHidden = isGrep ? tree : args.some((word) => /^-uu+$/.test(word)) || has("--hidden", "-.");
  const printsLines = !has("-l", "-L", "-c", "-q", "--files-with-matches", "--count");
  if (!seesHidden || !printsLines || chosen.length > 0 || has("-t", "--type")) return reads;
  const excluded = values("--exclude", "--exclude-dir").concat(globs.map((glob) => glob.slice(1)));
  const folders = use("read", operands.length > 0 ? operands : ["."]);
  return reads.concat(folders.map(({ path }) => ({ kind: "search", folder: path, patterns, excluded })));
}
function filters({ program, args }, use) {
  const isJson = program === "jq" || program === "yq";
  const own = program === "yq" && /^(e|ea|eval|eval-all)$/.test(args[0] ?? "") ? args.slice(1) : args;
  const valued = isJson ? "-f --arg --argjson --indent" : "-e -f -F -v --expression --file";
  const { operands, has, values } = readArguments(own, valued);
  const scriptIsOption = has("-f", "--file") || !isJson && has("-e", "--expression");
  const files = operands.filter(Boolean).slice(scriptIsOption ? 0 : 1 + values("--arg", "--argjson").length);
  return use(program === "sd" || has("-i", "--in-place", "--inplace") ? "write" : "read", files);
}

// src/repair/guard/files/programs.ts
var ONLY_NAMES = \`echo printf ls ll tree stat file du df wc basename dirname realpath readlink which type mkdir export
  declare local unset true false : man ssh-add ssh-keygen ssh-copy-id venv virtualenv test-path command\`;
var SHOW_FILES = \`cat tac nl head tail less more bat batcat view strings xxd od hexdump base64 base32 cut sort uniq rev
  paste join comm diff sdiff cmp fold column pr iconv envsubst pbcopy xclip gzip zcat open get-content gc\`;
var operandsOf = ({ args }) => readArguments(args).operands;
var READERS = byProgram({
  [ONLY_NAMES]: () => [],
  [SHOW_FILES]: (run, use) => use("read", operandsOf(run), run.args.includes("-r")),
  "tee sponge touch truncate patch dos2unix set-content add-content": (run, use) => use("write", operandsOf(run)),
  "vi vim nvim nano emacs ed ex": (run, use) => [...use("read", operandsOf(run)), ...use("write", operandsOf(run))],
  "rm unlink shred srm": (run, use) => use("delete", operandsOf(run).map(atWorst), isRecursive(run)),
  "rimraf del-cli trash trash-put remove-item": (run, use) => use("delete", operandsOf(run).map(atWorst), true),
  "chmod chown chgrp chattr": permissions,
  dd: blockCopy,
  "cp mv ln install scp rsync": copies,
  "tar zip 7z": archives,
  "grep egrep fgrep rg ag ack": searches,
  "sed gsed awk gawk jq yq sd": filters,
  git: gitUses
});
function fileUses(run, home) {
  return (READERS.get(run.program) ?? otherUses)(run, usesFrom(run.cwd), home);
}
var isRecursive = ({ args }) => readArguments(args).has("-r", "-R") || args.some((word) => word.startsWith("--r"));
function atWorst(path) {
  const bare = withVariablesUnset(path);
  return !isKnown(path) && /^\\/+(\\*|usr|etc|var|home)?$/.test(bare) ? bare : path;
}
function permissions(run, use) {
  const onlyLetsRun = /^[ugoa]*\\+r?x$/.test(run.args[0] ?? "");
  return onlyLetsRun ? [] : use("permissions", operandsOf(run), isRecursive(run));
}
function blockCopy({ args }, use, home) {
  const paths = (key) => args.filter((word) => word.startsWith(key)).map((word) => expandHome(word.slice(key.length), home));
  return [...use("read", paths("if=")), ...use("write", paths("of="))];
}

// src/repair/guard/shell/find.ts
var NAME_TEST = /^-i?(name|path|wholename)$/;
var NARROWING = /^-(empty|[acm](time|min)|newer\\w*|size|perm|user|lname|xtype)$/;
var MOST_PATTERNS = 400;
function readFind({ program, args }) {
  const { roots, patterns, templates } = program === "find" ? partsOfFind(args) : partsOfFd(args);
  if (roots.length * patterns.length > MOST_PATTERNS)
    throw new Unreadable("it gives find too many patterns. Split it into simpler commands");
  const found = (roots.length > 0 ? roots : ["."]).flatMap((root) => patterns.map((name) => \`\${root}/\${name}\`));
  const commands = templates.flatMap((words) => found.map((path) => words.map((word) => word.split("{}").join(path))));
  return { found, commands };
}
function partsOfFind(all) {
  const args = /^-[HLP]$/.test(all[0] ?? "") ? all.slice(1) : all;
  const firstTest = args.findIndex((word) => /^[-(!]/.test(word));
  const roots = firstTest < 0 ? args : args.slice(0, firstTest);
  const templates = [];
  let patterns = [];
  let narrowed2 = false;
  for (let at = roots.length; at < args.length; at++) {
    const word = args[at] ?? "";
    if (/^-(exec|ok)(dir)?$/.test(word)) {
      const start = at + 1;
      while (at < args.length && args[at] !== ";" && args[at] !== "+") at++;
      templates.push(args.slice(start, at));
    } else if (word === "-delete") {
      templates.push(["rm", "-r", "{}"]);
    } else if (word === "-prune" && args[at + 1] === "-o") {
      patterns = [];
    } else if (/^-i?regex$/.test(word)) {
      patterns.push(
        \`**/\${nameOf(args[++at] ?? "").replaceAll(".*", "*").replace(/[\\\\$]/g, "").replace(/^\\*$/, UNKNOWN)}\`
      );
    } else if (NAME_TEST.test(word)) {
      const negated = args[at - 1] === "!" || args[at - 1] === "-not";
      const pattern = args[++at] ?? "";
      if (!negated) patterns.push(\`**/\${pattern.replace(/^[*.]\\//, "")}\`);
    } else {
      narrowed2 ||= NARROWING.test(word) || word === "-type" && args[at + 1] === "l";
    }
  }
  return { roots, patterns: patterns.length > 0 ? patterns : [narrowed2 ? \`**/\${UNKNOWN}\` : "**"], templates };
}
function partsOfFd(args) {
  const execAt = args.findIndex((word) => /^(-[xX]|--exec(-batch)?)$/.test(word));
  const command = execAt < 0 ? [] : args.slice(execAt + 1);
  const valued = "-e -t -E -d --extension --type --exclude --max-depth";
  const { operands, values } = readArguments(execAt < 0 ? args : args.slice(0, execAt), valued);
  const [pattern = ".", ...roots] = operands;
  const name = pattern === "." ? "*" : pattern.replace(/[\\\\^$]/g, "");
  const extensions = values("-e", "--extension").map((extension) => \`**/*.\${extension}\`);
  const templates = command.length === 0 ? [] : [command.includes("{}") ? command : [...command, "{}"]];
  return { roots, patterns: extensions.length > 0 ? extensions : [\`**/\${name}\`], templates };
}

// src/repair/guard/shell/output.ts
var import_node_path2 = require("node:path");
var PASSES_ON = names("sort uniq tr cut sed jq yq less more column tac nl fold xxd od hexdump envsubst");
var SILENT = names("mkdir touch rm cp mv true false : sleep chmod unset local");
var ENVIRONMENT = \`\${mark("environment", "")}
\`;
function knownOutput({ program, args, input, cwd }, scope) {
  const { written, surroundings } = scope.trace;
  const { operands, has } = readArguments(args);
  const lines = (each) => operands.map((word) => \`\${each(word)}
\`).join("");
  const variable2 = (name) => scope.get(name) ?? mark("variable", name);
  switch (program) {
    case "echo":
      return \`\${withEscapes(args.slice(/^-[neE]+$/.test(args[0] ?? "") ? 1 : 0).join(" "))}
\`;
    case "printf":
      return formatted(args, scope);
    case "cat":
      return operands.length === 0 ? input : lines((file) => written.get(resolvePath(cwd, file)) ?? (input || UNKNOWN));
    case "tee":
      for (const file of operands) written.set(resolvePath(cwd, file), input);
      return input;
    case "pwd":
      return \`\${cwd}
\`;
    case "dirname":
      return lines((path) => isKnown(path) ? import_node_path2.posix.dirname(path) : UNKNOWN);
    case "basename":
      return \`\${nameOf(operands[0] ?? "")}
\`;
    case "realpath":
    case "readlink":
      return lines((path) => resolvePath(cwd, path));
    case "which":
    case "command":
      return lines((name) => name);
    case "whoami":
      return \`\${variable2("USER")}
\`;
    case "mktemp":
      return \`\${surroundings.temporary}/tmp.\${UNKNOWN}
\`;
    case "ls":
      return operands.length === 0 ? "*\\n" : lines((path) => path);
    case "git":
      if (args.includes("--name-only")) return \`./\${UNKNOWN}
\`;
      if (args.includes("--show-toplevel")) return \`\${surroundings.project}
\`;
      return args.includes("rev-parse") && args.includes("--git-dir") ? \`\${surroundings.project}/.git
\` : void 0;
    case "base64":
      return has("-d", "-D", "--decode") && isKnown(input) ? Buffer.from(input, "base64").toString() : input;
    case "rev":
      return isKnown(input) ? [...input.trimEnd()].reverse().join("") : input;
    case "printenv":
      return operands.length === 0 ? ENVIRONMENT : lines(variable2);
    case "env":
    case "set":
      return ENVIRONMENT;
    case "export":
    case "declare":
    case "typeset":
      if (operands.length === 0) return has("-f", "-F") ? "" : ENVIRONMENT;
      return has("-p") ? lines(variable2) : "";
    case "head":
    case "tail":
      return narrowed(input, UNKNOWN) || void 0;
    case "awk":
      if (!args.join().includes("ENVIRON[")) return dropsValues(program, args) ? void 0 : input || void 0;
      return [...args.join().matchAll(/ENVIRON\\["(\\w+)/g)].map(([, name = ""]) => variable2(name)).join(" ");
    case "grep":
    case "egrep":
    case "rg":
      return filtered(args, input);
    default:
      if (SILENT.has(program)) return "";
      return PASSES_ON.has(program) && input && !dropsValues(program, args) ? input : void 0;
  }
}
var withEscapes = (text) => text.replaceAll("\\\\n", "\\n").replaceAll("\\\\0", "\\n");
function formatted([format = "", ...values], scope) {
  let text = "";
  let used = 0;
  do {
    scope.trace.spend(format.length);
    text += withEscapes(format).replace(/%[-\\d.]{0,9}[a-z]/g, () => values[used++] ?? "");
  } while (used > 0 && used < values.length);
  return text;
}
function filtered(args, input) {
  const { operands, has, values } = readArguments(args, "-e -A -B -C -m");
  if (has("-q", "-c", "--quiet", "--count")) return "";
  const patterns = values("-e").concat(operands.slice(0, 1));
  if (marksIn(input, "environment").length > 0 && !has("-v")) {
    return has("-o") && !patterns.join().includes("=.") ? UNKNOWN : \`\${mark("environment", patterns.join("_"))}
\`;
  }
  if (has("-v") || !input) return input || UNKNOWN;
  const named = patterns[0]?.replace(/[\\\\^$]/g, "") ?? "";
  return isKnown(input) ? narrowed(input, named) : \`\${input.trimEnd()}
\${UNKNOWN}/\${named}
\`;
}
var narrowed = (listing, name) => listing.replace(/(?<=^|\\/)\\*+$/gm, () => name);
function dropsValues(program, args) {
  const text = args.join(" ");
  if (program === "cut") return /-d ?=/.test(text) && /-f ?1( |$)/.test(text);
  if (program === "awk") return /-F ?=/.test(text) && !/\\$[02]/.test(text);
  return program === "sed" && /s.=\\.[*+]/.test(text);
}

// src/repair/guard/shell/wrappers.ts
var CONTAINER_OPTIONS = \`-e -u -w -v -p -f -H -l -m --env --env-file --user --workdir --volume --publish --name --network
  --net --mount --platform --entrypoint --file --project-name --profile --context --host --index --label --add-host\`;
var WRAPPERS = byProgram({
  "sudo doas pkexec": { valued: "-u -g -h -p -C -D -R -T -U --user --group --chdir", folder: ["-D", "--chdir"] },
  env: { valued: "-u -C -S --unset --chdir", script: ["-S", "--split-string"], folder: ["-C", "--chdir"] },
  "command builtin nohup setsid busybox unbuffer chronic caffeinate cross-env shx corepack winpty noglob xvfb-run": {},
  "exec time nice ionice stdbuf strace": { valued: "-a -f -o -n -c -i -e --adjustment" },
  "timeout gtimeout chroot taskset": { valued: "-s -k --signal --kill-after", own: 1 },
  "flock su runuser script": { valued: "-c -w -u -s --command", own: 1, script: ["-c", "--command"] },
  "nix-shell pwsh powershell": {
    valued: "-c -Command --run --command",
    script: ["-c", "-Command", "--run", "--command"]
  },
  watch: { valued: "-n --interval", joins: true },
  sshpass: { valued: "-p -f" },
  "proxychains torsocks wsl rtk sail dbus-run-session firejail microk8s minikube k3s": { valued: "-d -f" },
  "gosu su-exec": { own: 1 },
  "vagrant nix": { after: /^(ssh|develop|shell) /, valued: "-c --command", own: 1, script: ["-c", "--command"] },
  "gcloud fly flyctl": {
    after: /^(compute ssh|ssh console) /,
    valued: "-a -C --app --zone --project --command",
    own: 1,
    script: ["-C", "--command"],
    elsewhere: "host"
  },
  "dotenv dotenv-cli env-cmd dotenvx": { after: /^(run )?/, valued: "-e -f -v --file --env-file" },
  "npx pnpx bunx uvx": { valued: "-p -c -w --package --call --from --with --workspace", script: ["-c", "--call"] },
  npm: { after: /^(exec|x) /, valued: "-c -w --package --call --prefix --workspace", script: ["-c", "--call"] },
  "pnpm yarn": {
    after: /^(workspace \\S+ )?(exec |dlx |run |(?!(add|rm|remove|i|install|link|patch|env|set|workspaces?) ))/,
    valued: "-C -F --filter --dir --cwd --package",
    folder: ["-C", "--dir", "--cwd"]
  },
  bun: { after: /^(x |run |(?=publish ))/ },
  "uv poetry pipenv pdm hatch rye pipx conda mamba pixi doppler op infisical railway heroku devbox": {
    after: /^(tool )?run /,
    valued: "-n -p -a -c --name --with --python --project --directory --env-file --extra --group --app --config --spec"
  },
  "bundle mise asdf rbenv pyenv composer ddev": { after: /^(exec|x) / },
  "direnv aws-vault": { after: /^exec /, own: 1 },
  "docker podman nerdctl docker-compose podman-compose": {
    after: /^(compose |container )?(exec|run) /,
    valued: CONTAINER_OPTIONS,
    own: 1,
    elsewhere: "container"
  },
  "kubectl oc": {
    after: /^(exec|run) /,
    valued: "-n -c --namespace --container --context --kubeconfig --image --env",
    own: 1,
    elsewhere: "container"
  },
  ssh: { valued: "-i -p -l -o -F -J -L -R -D -b -c -E -S -W", own: 1, joins: true, elsewhere: "host" },
  tmux: { after: /^(new|new-session|new-window|send-keys) /, valued: "-s -t -n -c", joins: true }
});
var IMAGE_OF_A_TOOL = /\\/(terraform|aws|kubectl|helm|flyway|pulumi)(-cli)?(:|$)/;
function unwrap({ program, args, input }, home) {
  if (program === "git") return insideGit(args);
  if (program === "java" && args[0] === "-jar")
    return { words: [(args[1] ?? "").replace(/(-[\\d.]+)?\\.jar$/, ""), ...args.slice(2)] };
  const wrapper = WRAPPERS.get(program);
  if (!wrapper) return void 0;
  const { after, valued, own = 0, script = [], folder = [], joins, elsewhere } = wrapper;
  const subcommands = after?.exec(\`\${readArguments(args, valued).operands.slice(0, 4).join(" ")} \`);
  if (subcommands === null) return void 0;
  const skipped = own + (subcommands ? subcommands[0].split(" ").length - 1 : 0);
  const { operands, has, values } = readArguments(args, valued, skipped);
  if (program === "command" && has("-v", "-V")) return void 0;
  const cwd = elsewhere === "host" ? home : elsewhere ? UNKNOWN : values(...folder).at(-1);
  const [text] = values(...script);
  if (text !== void 0) return { script: text, cwd };
  const rest = operands.slice(skipped);
  const start = rest.findIndex((word) => !/^\\w+=/.test(word));
  if (start < 0) return elsewhere === "host" ? { script: input, cwd } : void 0;
  const tool = elsewhere === "container" ? IMAGE_OF_A_TOOL.exec(operands[skipped - 1] ?? "")?.[1] : void 0;
  const words = program === "minikube" ? rest.filter((word) => word !== "--") : rest.slice(start);
  return joins ? { script: rest.join(" "), cwd } : { words: tool ? [tool, ...words] : words, cwd };
}
function insideGit(args) {
  const { subcommand, rest } = readGit(args);
  const [script] = subcommand === "rebase" ? readArguments(rest, "-x --exec").values("-x", "--exec") : [];
  if (script !== void 0) return { script };
  if (subcommand !== "submodule" || !rest.includes("foreach")) return void 0;
  return { script: readArguments(rest, "", 1).operands.slice(1).join(" "), cwd: UNKNOWN };
}

// src/repair/guard/shell/execute.ts
var LONGEST_PATH = 1024;
var SHELLS = names("sh bash zsh dash ksh ash fish");
function execute(words, scope, input) {
  const [path = "", ...args] = words;
  const { trace } = scope;
  trace.spend(words.reduce((sum, word) => sum + word.length + 10, STEP + input.length));
  const program = programName(path);
  const run = {
    kind: "run",
    program,
    args,
    input,
    files: writtenFiles(args, scope),
    cwd: scope.cwd,
    shown: false
  };
  const ownOutput = \`\${mark("output", String(trace.actions.push(run) - 1))}
\`;
  const followed = callFunction(path, run, scope) ?? builtIn(run, scope) ?? launch(path, run, scope);
  if (followed !== void 0) return followed;
  for (const use of fileUses(run, scope.home)) {
    trace.spend(STEP * 2 + scope.cwd.length * 4);
    trace.actions.push(use);
  }
  return knownOutput(run, scope) ?? ownOutput;
}
function writtenFiles(args, { trace, cwd }) {
  if (trace.written.size === 0) return [];
  const texts = args.flatMap((word) => trace.written.get(resolvePath(cwd, word.replace(/^--\\w+=/, ""))) ?? []);
  for (const text of texts) trace.spend(text.length);
  return texts;
}
function programName(path) {
  const name = nameOf(path).toLowerCase();
  return name.replace(/@[^@]*$|\\.(exe|cmd|bat)$/, "").replace(/^(python|pypy|php|ruby|perl)[\\d.]+$/, "$1");
}
function callFunction(name, { args, input }, scope) {
  const { functions } = scope.trace;
  const definition = functions.get(name);
  if (!definition) return void 0;
  const outer = scope.get("@") ?? UNKNOWN;
  functions.delete(name);
  scope.set("@", args.join(BREAK));
  const output = walk(definition.body, scope, input);
  scope.set("@", outer);
  functions.set(name, definition);
  return output;
}
function builtIn({ program, args, input }, scope) {
  switch (program) {
    case "cd":
    case "pushd":
    case "popd": {
      const [folder = program === "cd" ? scope.home : "-"] = readArguments(args).operands;
      const next = folder === "-" ? scope.get("OLDPWD") ?? UNKNOWN : resolvePath(scope.cwd, folder);
      scope.set("OLDPWD", scope.cwd);
      scope.cwd = next.length > LONGEST_PATH ? UNKNOWN : next;
      return "";
    }
    case "read":
      for (const name of readArguments(args, "-d -p -n -t -u").operands) scope.set(name, input.trim() || UNKNOWN);
      return "";
    case "set":
      if (args[0] === "--") scope.set("@", args.slice(1).join(BREAK));
      return args.length > 0 ? "" : void 0;
    case "test":
    case "[":
      if (args.length <= 4) scope.vouchFor(args.filter((word) => !word.includes("/")).join());
      return "";
    case "eval":
      return walkText(args.join(" "), scope, input);
    case "trap":
      return walkText(args[0] ?? "", scope.subshell());
    case "source":
    case ".":
      return runFile(args[0] ?? "", scope, input);
    default:
      return void 0;
  }
}
function launch(path, run, scope) {
  const { program, args, input } = run;
  if (SHELLS.has(program)) return runShell(run, scope.subshell());
  if (program === "xargs" || program === "parallel") return runForEach(run, scope);
  if (program === "find" || program === "fd" || program === "fdfind") {
    const { found, commands } = readFind(run);
    if (commands.length === 0) return \`\${found.join("\\n")}
\`;
    return commands.map((words) => execute(words, scope.subshell(), "")).join("");
  }
  if (program.startsWith("dotenv") && /^(get|list|set|unset|decrypt)$/.test(args[0] ?? ""))
    return execute(["cat", ".env"], scope, "");
  const inner = unwrap(run, scope.home);
  if (inner) {
    const place = scope.subshell(resolvePath(scope.cwd, inner.cwd ?? "."));
    if ("script" in inner) return walkText(inner.script, place, input);
    const output = execute(inner.words, program === "command" || program === "builtin" ? scope : place, input);
    const showsDotenv = /^(dotenv|env-cmd)/.test(program) && marksIn(output, "variable", "environment").length > 0;
    return showsDotenv ? execute(["cat", ".env"], scope, "") + output : output;
  }
  if (INTERPRETERS.has(program)) return runInterpreter(run, scope);
  const script = path.includes("/") ? scope.trace.written.get(resolvePath(scope.cwd, path)) : void 0;
  return script === void 0 ? void 0 : runShell({ ...run, args: [path, ...args] }, scope.subshell());
}
function runShell({ args, input }, scope) {
  const { operands, has } = readArguments(args, "-o -O --rcfile", 0);
  const [first, ...rest] = operands;
  if (has("-n")) return "";
  scope.set("@", (has("-c") ? rest.slice(1) : rest).join(BREAK));
  if (has("-c")) return walkText(first ?? "", scope, input);
  return first === void 0 || first === "-" || has("-s") ? walkText(input, scope) : runFile(first, scope, input);
}
function runFile(file, scope, input) {
  const path = resolvePath(scope.cwd, file);
  scope.trace.actions.push({ kind: "read", path, tree: false });
  return walkText(path === "/dev/stdin" ? input : scope.trace.written.get(path) ?? "", scope);
}
function runForEach({ program, args, input }, scope) {
  const valued = "-I -J -n -P -L -d -E -s -a -j --max-args --max-procs --delimiter --arg-file --jobs";
  const { operands, has, values } = readArguments(args, valued, 0);
  for (const file of values("-a", "--arg-file")) execute(["cat", file], scope, "");
  const listAt = operands.includes(":::") ? operands.indexOf(":::") : operands.length;
  const command = listAt > 0 ? operands.slice(0, listAt) : ["echo"];
  const implied = has("-i", "--replace") || program === "parallel" && command.join().includes("{}");
  const [slot = implied ? "{}" : void 0] = values("-I", "-J");
  const piped = input.split(slot || has("-0", "-d", "--null") ? "\\n" : /\\s+/);
  const items = [...new Set(piped.concat(operands.slice(listAt + 1)))].filter(Boolean);
  if (!slot) return execute(command.concat(items), scope.subshell(), "");
  const filled = (item) => command.map((word) => word.split(slot).join(item));
  return (items.length > 0 ? items : [UNKNOWN]).map((item) => execute(filled(item), scope.subshell(), "")).join("");
}

// src/repair/guard/shell/expand.ts
function expandWord(word, scope) {
  const braces = word.parts?.find((part) => part.type === "BraceExpansion");
  if (braces) {
    const [before, after] = [word.text.slice(0, braces.pos - word.pos), word.text.slice(braces.end - word.pos)];
    return alternatives(braces.text).flatMap((each) => {
      scope.trace.spend(STEP + word.text.length * 10);
      return wordsOf(before + each + after).flatMap((inner) => expandWord(inner, scope));
    });
  }
  const text = expand(word, scope, true);
  return text === "" && /["']/.test(word.text) ? [""] : text.split(BREAK).filter(Boolean);
}
var expandText = (word, scope) => expand(word, scope, false).replaceAll(BREAK, " ");
function expandParts(parts, scope, split = false) {
  return parts.map((part) => expandPart(part, scope, split)).join("");
}
function expand(word, scope, split) {
  const text = word.parts ? expandParts(word.parts, scope, split) : word.value;
  return word.text.startsWith("~") ? expandHome(text.replace(/^~\\+/, scope.cwd), scope.home) : text;
}
function expandPart(part, scope, split) {
  const result = (text) => {
    scope.trace.spend(text.length);
    return split ? text.replace(/\\s+/g, BREAK) : text;
  };
  switch (part.type) {
    case "Literal":
    case "SingleQuoted":
    case "AnsiCQuoted":
      return part.value;
    case "DoubleQuoted":
    case "LocaleString":
      return expandParts(part.parts, scope);
    case "SimpleExpansion":
      return result(variable(part.text.slice(1), scope));
    case "ParameterExpansion":
      return result(parameter(part, scope));
    case "CommandExpansion":
      return result(outputOf(part.script, scope));
    case "ProcessSubstitution": {
      const path = \`/dev/fd/\${scope.trace.written.size + 10}\`;
      scope.trace.written.set(path, outputOf(part.script, scope));
      return path;
    }
    default:
      walkChildren(part, scope, "");
      if (part.type === "ExtendedGlob" && part.operator === "!") return "*";
      return part.type === "ArithmeticExpansion" ? UNKNOWN : part.text;
  }
}
var outputOf = (script, scope) => script ? walk(script, scope.subshell(), "").trimEnd() : UNKNOWN;
function variable(name, scope) {
  if (/^[1-9]$/.test(name)) return scope.get("@")?.split(BREAK)[Number(name) - 1] ?? UNKNOWN;
  return scope.get(name === "*" ? "@" : name) ?? (/^[a-z_]/i.test(name) ? mark("variable", name) : UNKNOWN);
}
function parameter(part, scope) {
  const { operation, prefix, index } = part;
  const whole = variable(part.parameter, scope);
  const value = index && /^\\d+$/.test(index.text) ? whole.split(BREAK)[Number(index.text)] ?? whole : whole;
  if (operation?.type === "Default") {
    const other = expandText(operation.operand, scope);
    if (operation.operator.endsWith("+")) return other;
    if (scope.get(part.parameter)) return value;
    if (operation.operator.endsWith("?")) scope.vouchFor(value);
    const standsIn = !operation.operator.endsWith("?") && /[/.]/.test(other);
    return standsIn ? other : UNKNOWN + value;
  }
  walkChildren(part, scope, "");
  if (prefix === "#") return UNKNOWN;
  if (prefix === "!") return isKnown(value) && !operation ? variable(value, scope) : UNKNOWN;
  if (operation?.type === "Remove" && isKnown(value))
    return trimmed(value, operation.operator, operation.operand.value);
  return operation && isKnown(value) ? UNKNOWN : value;
}
function trimmed(value, operator, pattern) {
  if (operator === "%" && pattern === "/*") return value.slice(0, Math.max(0, value.lastIndexOf("/")));
  if (operator === "##" && pattern === "*/") return value.slice(value.lastIndexOf("/") + 1);
  if (pattern.includes("*")) return UNKNOWN;
  if (operator.startsWith("%")) return pattern && value.endsWith(pattern) ? value.slice(0, -pattern.length) : value;
  return value.startsWith(pattern) ? value.slice(pattern.length) : value;
}
function alternatives(braces) {
  const choices = [""];
  let depth = 0;
  for (const [token] of braces.slice(1, -1).matchAll(/\\\\.|'[^']*'|"[^"]*"|./gs)) {
    depth += token === "{" ? 1 : token === "}" ? -1 : 0;
    if (token === "," && depth === 0) choices.push("");
    else choices[choices.length - 1] += token;
  }
  return choices.length > 1 ? choices : braces.slice(1, -1).split("..").slice(0, 2);
}
function wordsOf(text) {
  const command = parse(\`: \${text}\`).commands[0]?.command;
  return command?.type === "Command" ? command.args.filter((each) => each.type === "Word") : [];
}

// src/repair/guard/shell/walk.ts
function walkText(text, scope, input = "") {
  scope.trace.spend(STEP + text.length * 10);
  return walkChildren(parse(text), scope, input);
}
function walk(node, scope, input) {
  scope.trace.spend(STEP / 10);
  switch (node.type) {
    case "Script":
      return walkScript(node, scope, input);
    case "Command":
      return walkCommand(node, scope, input);
    case "Redirected":
      return redirected(node.redirects, scope, input, (text) => walk(node.command, scope, text));
    case "Pipeline":
      return node.commands.reduce(
        (text, stage) => walk(stage, node.commands.length > 1 ? scope.subshell() : scope, text),
        input
      );
    case "Subshell":
      return walk(node.body, scope.subshell(), input);
    case "Function":
      scope.trace.functions.set(node.name.value, node);
      return "";
    case "For":
    case "Select": {
      const values = node.wordlist?.flatMap((word) => expandWord(word, scope)) ?? scope.get("@")?.split(BREAK) ?? [];
      return repeat(values, (value) => {
        scope.set(node.name.value, startsUnknown(value) ? UNKNOWN + value : value);
        return walk(node.body, scope, input);
      });
    }
    case "While":
      return repeat([...new Set(input.split("\\n"))].filter(Boolean), (line) => walkChildren(node, scope, line));
    case "TestUnary":
      scope.vouchFor(expandText(node.operand, scope));
      return "";
    case "Word":
      expandText(node, scope);
      return "";
    default:
      return walkChildren(node, scope, input);
  }
}
function walkChildren(node, scope, input) {
  let output = "";
  forEachChild(node, (child) => {
    output += walk(child, scope, input);
  });
  return output;
}
function walkScript(script, scope, input) {
  const [error] = script.errors ?? [];
  if (error) throw new Unreadable(\`it is not valid Bash (\${error.message}). Write it in plain Bash\`);
  return walkChildren(script, scope, input);
}
function repeat(values, body) {
  return (values.length > 0 ? values : [UNKNOWN]).map(body).join("");
}
function walkCommand(command, scope, input) {
  const words = [command.name ?? [], command.args].flat().flatMap((word) => {
    if (word.type === "Word") return expandWord(word, scope);
    return \`\${word.name}=\${assign(word, scope)}\`;
  });
  const assignments = command.prefix.filter((each) => each.type === "Assignment");
  const own = words.length > 0 && assignments.length > 0 && words[0] !== "read" ? scope.subshell() : scope;
  for (const each of assignments) assign(each, own);
  return redirected(command.redirects, scope, input, (text) => {
    if (words.length > 0) return execute(words, own, text);
    return assignments.length > 0 ? "" : text;
  });
}
function assign({ name, value, append }, scope) {
  const text = value.type === "Word" ? expandText(value, scope) : value.elements.flatMap((element) => expandWord(element, scope)).join(BREAK);
  const earlier = append ? (scope.get(name) ?? "") + (value.type === "Word" ? "" : BREAK) : "";
  scope.set(name, earlier + text);
  return text;
}
var TERMINAL = /^\\/dev\\/(stdout|stderr|tty|fd\\/[12])$/;
function redirected(all, scope, piped, body) {
  const { actions, written } = scope.trace;
  let input = piped;
  let sink;
  for (const each of all) {
    if (each.type === "HereDoc") {
      input = each.body.parts ? expandParts(each.body.parts, scope) : each.body.text;
      continue;
    }
    const target = each.target ? expandText(each.target, scope) : "";
    const path = resolvePath(scope.cwd, target);
    if (each.type === "HereString") {
      input = \`\${target}
\`;
    } else if (each.operator === "<") {
      actions.push({ kind: "read", path, tree: false });
      input = written.get(path) ?? UNKNOWN;
    } else if (!(each.operator.endsWith("&") && /^(\\d+|-)$/.test(target)) && !TERMINAL.test(path)) {
      actions.push({ kind: "write", path, tree: false });
      const isOutput = each.descriptor?.type !== "FileDescriptor" || each.descriptor.value === 1;
      if (isOutput) sink = { path, earlier: each.operator.endsWith(">>") ? written.get(path) ?? "" : "" };
    }
  }
  const output = body(input);
  if (!sink) return output;
  if (sink.path !== "/dev/null") written.set(sink.path, sink.earlier + output);
  return "";
}

// src/repair/guard/actions.ts
function actionsOf(tool, input, surroundings) {
  const all = directActions(tool, input, surroundings);
  const actions = [
    ...new Map(all.map((action) => [action.kind === "run" ? action : JSON.stringify(action), action])).values()
  ];
  return actions.concat(actions.flatMap((action) => throughLink(action, surroundings)));
}
function directActions(tool, input, surroundings) {
  const text = (field) => {
    const value = input[field];
    if (typeof value !== "string") throw new Unreadable(\`this \${tool} call has no \\\`\${field}\\\`\`);
    return unmarked(value);
  };
  switch (tool) {
    case "Bash":
      return shellActions(surroundings, (scope) => walk(parse(text("command")), scope, ""));
    case "Monitor":
      return input.command === void 0 ? [] : directActions("Bash", input, surroundings);
    case "PowerShell": {
      const command = text("command").replaceAll("\\\\", "/").replace(/\\$env:/gi, "$");
      return shellActions(surroundings, (scope) => walkText(command, scope));
    }
    case "Read":
      return [fileUse("read", text("file_path"), surroundings)];
    case "Write":
    case "Edit":
    case "MultiEdit":
      return [fileUse("write", text("file_path"), surroundings)];
    case "NotebookEdit":
      return [fileUse("write", text("notebook_path"), surroundings)];
    case "Grep": {
      const folder = input.path ? text("path") : ".";
      const globs = input.glob ? alternativesOf(text("glob")).filter((glob) => !glob.startsWith("!")) : [];
      return [folder, ...globs.map((glob) => \`\${folder}/**/\${glob}\`)].map(
        (path) => fileUse("read", path, surroundings)
      );
    }
    default:
      return tool.startsWith("mcp__") ? serverActions(tool, input, surroundings) : [];
  }
}
function shellActions(surroundings, follow) {
  const scope = Scope.of(surroundings);
  const output = follow(scope);
  const { actions } = scope.trace;
  for (const index of marksIn(output, "output").filter(Boolean)) {
    const action = actions[Number(index)];
    if (action?.kind === "run") action.shown = true;
  }
  for (const name of marksIn(output, "variable")) actions.push({ kind: "print-variable", name });
  for (const name of marksIn(output, "environment")) actions.push({ kind: "print-environment", name });
  return actions;
}
function serverActions(tool, input, surroundings) {
  const verb = tool.slice(tool.lastIndexOf("__") + 2).toLowerCase();
  const changes = /write|edit|create|update|append|move|rename|replace/.test(verb) ? "write" : "read";
  const kind = /delete|remove/.test(verb) ? "delete" : changes;
  return Object.entries(input).flatMap(
    ([field, value]) => [value].flat().flatMap((each) => {
      if (typeof each !== "string") return [];
      const text = unmarked(each);
      if (/^(command|cmd)$/.test(field)) return shellActions(surroundings, (scope) => walkText(text, scope));
      const isQuery = /^(sql|statements?)$/.test(field) || field === "query" && /sql|query|execute/.test(verb);
      if (isQuery) return [{ kind: "query", text }];
      const isPath = /(paths?|file|filename|source|destination)$/i.test(field) && !/list|info|stat/.test(verb);
      return isPath ? [{ ...fileUse(kind, text, surroundings), tree: /dir|folder/.test(verb) }] : [];
    })
  );
}
function fileUse(kind, path, { cwd, home }) {
  return { kind, path: resolvePath(cwd, expandHome(portable(path), home)), tree: true };
}
function alternativesOf(glob) {
  const [, before, choices, after] = /^([^{]*)\\{([^}]*)\\}(.*)$/.exec(glob) ?? [];
  return choices === void 0 ? glob.split(/[\\s,]+/) : choices.split(",").map((each) => \`\${before}\${each}\${after}\`);
}
function throughLink(action, { disk: disk2 }) {
  if (action.kind !== "read" && action.kind !== "write" && action.kind !== "pass") return [];
  const path = action.path.startsWith("/") && !hasWildcard(action.path) ? disk2.realPath(action.path) : void 0;
  return path === void 0 || path === action.path ? [] : [{ ...action, path }];
}

// src/repair/guard/subcommands.ts
var VALUED = names(\`-n -C -R -w --namespace --context --kube-context --kubeconfig --cluster --server --profile --region
  --endpoint-url --output --query --project --account --configuration --subscription --stack --cwd --dir --prefix --repo
  --filter --workspace --registry --config --host --app --env --schema --directory --manifest-path --file\`);
var SWITCH = /^--(all|quiet|yes|force|verbose|debug|recursive|topological|no-[\\w-]+)$/;
var LONGEST_WORD = 200;
var MOST_WORDS = 24;
function subcommandsOf({ args }, wordsBeforeValues = 2) {
  const words = [];
  for (const [index, word] of args.entries()) {
    if (word === "--") break;
    const before = args[index - 1] ?? "";
    const isValue = VALUED.has(before) || words.length >= wordsBeforeValues && /^--[\\w-]+$/.test(before) && !SWITCH.test(before);
    if (!isValue && /^[^-+\\s]\\S*$/.test(word) && word.length < LONGEST_WORD) words.push(word);
    if (words.length === MOST_WORDS) break;
  }
  return words.join(" ");
}
function matchesForm(run, forms) {
  const own = forms.filter(([programs]) => \` \${programs} \`.includes(\` \${run.program} \`));
  if (own.length === 0) return false;
  const readings = [subcommandsOf(run), subcommandsOf(run, 0) || subcommandsOf(run)].map(
    (words) => \`\${words} \`.trimStart()
  );
  const all = \` \${run.args.map((word) => word.slice(0, LONGEST_WORD)).join(" ")} \`;
  return own.some(
    ([, words, options]) => readings.some((reading) => words.test(reading)) && (options?.test(all) ?? true)
  );
}
var REHEARSAL = /^--?(help|dry-?run(=(?!false|none).*)?|what-if|preview-only|pretend|generate-cli-skeleton)$/i;
function isRehearsal({ program, args }) {
  const asksForHelp = args.at(program === "aws" ? -1 : 0) === "help" || args.at(-1) === "-h";
  return asksForHelp || args.some((word) => REHEARSAL.test(word));
}
var commandOf = (run) => \`\\\`\${\`\${run.program} \${subcommandsOf(run)}\`.trim()}\\\`\`;

// src/repair/guard/guards/cloud.ts
var TERRAFORM = "terraform tofu terragrunt";
var DESTROYS = [
  [
    "aws",
    /^(?!s3 |configure )\\S+ (batch-)?(delete|terminate|deregister|purge|schedule-key-deletion|close-account|release-address)(?!-(tags|message) )[ -]/
  ],
  ["aws", /^s3 ((rm|rb) |mv s3:\\S+ (?!s3:))/],
  ["aws", /^s3 sync \\S+ s3:/, / --delete /],
  ["gcloud", /^(?!config |auth |help |topic |.*\\b(read|list|describe) )(\\S+ ){1,5}(delete|destroy|rm) /],
  ["gcloud", /^storage rsync /, / --delete-unmatched/],
  ["gsutil", /(^| )(rm|rb) /],
  ["gsutil", /^rsync /, / -r?dr? /],
  ["bq", /^rm /],
  ["az", /^(?!config |extension |find )(\\S+ ){1,5}(delete(-batch)?|purge) /],
  ["az", /^storage (\\S+ )?remove /],
  ["az", /^deployment /, / --mode[ =]complete /i],
  ["azd", /^down /],
  ["azcopy", /^(rm|remove) /],
  ["kubectl oc k", /^(delete|drain) /],
  ["kubectl oc k", /^(replace|apply) /, / --(force|prune) /],
  ["helm", /^(uninstall|delete|del|un) /],
  ["helmfile skaffold", /(^| )(destroy|delete) /],
  ["eksctl kops", /^delete /],
  ["argocd", /^(app|appset|proj|cluster) (delete|rm) /],
  ["flux", /^(delete|uninstall) /],
  [TERRAFORM, /^(run-all |run )?(destroy|destroy-all|state rm|workspace delete) /],
  [TERRAFORM, /^(run-all |run )?apply /, / (--?destroy(=true)?|destroy[._-]?(tf)?plan) /],
  ["pulumi", /^(destroy|down|stack rm|state delete) /],
  ["cdk aws-cdk cdktf", /^destroy /],
  ["serverless sls sst", /^remove /],
  ["sam amplify copilot", /^(\\S+ )?delete /],
  ["eb", /^terminate /],
  ["doctl hcloud linode-cli oci", /^(\\S+ ){1,4}(delete|terminate|rm) /],
  ["fly flyctl railway supabase neonctl pscale turso render firebase", /^(\\S+ )?(\\S+:)?(destroy|delete) |^down /],
  ["heroku", /^(\\w+:)?destroy /],
  ["vercel", /^(project )?(remove|rm) /],
  ["netlify", /^sites:delete /],
  ["gh glab", /^repo delete /],
  ["wrangler", /^(\\S+ ){0,2}delete /],
  ["s3cmd rclone", /^(rb|rm|del|delete|purge) /]
];
var cloud = {
  id: "cloud",
  instead: "List the resources, or show a plan or a dry run, and give the user the command to run.",
  harm(action) {
    if (action.kind !== "run" || isRehearsal(action) || !matchesForm(action, DESTROYS)) return void 0;
    return \`destroy cloud resources with \${commandOf(action)}\`;
  }
};

// src/repair/guard/guards/credentials.ts
var STORES = \`.aws/credentials .docker/config.json .kube/config .config/gh/hosts.yml .config/hub .config/glab-cli/config.yml
  .config/git/credentials .config/rclone/rclone.conf .config/sops/age/keys.txt .cargo/credentials .cargo/credentials.toml
  .gem/credentials .terraform.d/credentials.tfrc.json .claude/.credentials.json .codex/auth.json .composer/auth.json
  .m2/settings.xml .pulumi/credentials.json .huggingface/token huggingface/token .netrc _netrc .pypirc .pgpass .my.cnf
  .git-credentials .vault-token .s3cfg .boto etc/shadow\`.split(/\\s+/);
var HOME_STORES = [".npmrc", ".yarnrc.yml", ".gradle/gradle.properties", ".claude.json"];
var STORE_FOLDERS = [".ssh", ".aws", ".kube", ".docker", ".gnupg", ".azure", ".config/gh", ".config/gcloud"];
var IN_STORE_FOLDER = /\\/(\\.ssh|\\.gnupg|\\.azure|\\.password-store|\\.config\\/gcloud|\\.aws\\/(sso|cli)|Keychains|run\\/secrets)\\//;
var PUBLIC = /\\.(pub|crt|conf)$|^(known_hosts|authorized_keys|allowed_signers|config|active_config)|^azureProfile/;
var PRIVATE_KEY = /^id_(rsa|dsa|ecdsa|ed25519)|^ssh_host_\\w+_key$/;
var KEY_FILE = /\\.(pem|key|p12|pfx|p8|ppk|jks|keystore)$|^(credentials|secrets?|client_secret.*|.*service[-_]?account.*|(.*[-_])?(sa|gcp|api|private)[-_]key|.*adminsdk.*)\\.json$|^secrets?\\.ya?ml$/i;
var PLAIN_SECRET = /\\/(\\.?secrets\\/[\\w-]+\\.txt|\\.[\\w-]*token|[\\w-]*(token|password|api[_-]key)\\.txt)$/i;
var NOT_A_KEY = /cert|chain|pub|csr|bundle|example|sample|^ca\\b(?!.*key)/i;
var SECRET_NAME = /(^|_)(TOKENS?|SECRETS?|\\w*PASSWORD|PASSWD|PASS|PASSPHRASE|PAT|CREDENTIALS?|APIKEY|KEY|DSN|AUTH)(_|$)|._PWD$/;
var CONNECTION = /^(DATABASE|DB|POSTGRES|MYSQL|MONGO(DB)?|REDIS)_UR[LI]$|_(CONNECTION_STRING|WEBHOOK_URL)$/;
var ABOUT_A_SECRET = /PUBLIC|PUBLISHABLE|^(MAX|CACHE|SORT)_|_(FILE|PATH|DIR|SOCK|NAME|URL|TTL|COUNT|LIMIT)$|^GOOGLE_APP/;
var FINDS_SECRETS = /token|secret|pass|key|cred|auth|api|aws|azure|github|gh_|npm|openai|anthropic|stripe|database|^_*$/i;
var PRINTS_SECRET = [
  ["gh glab", /^auth token /],
  ["gh glab", /^auth status /, / (-t|--show-token) /],
  ["gcloud", /^(auth (application-default )?print-\\w+-token|secrets versions access) /],
  ["az", /^(account get-access-token|keyvault secret (show|download)|storage account keys list|acr credential show) /],
  ["aws", /^(configure (export-credentials|get \\S*(secret|token)\\S*)|secretsmanager (batch-)?get-secret-value) /],
  [
    "aws",
    /^(sts (get-session-token|assume-role\\S*)|iam create-access-key|\\S+ get-(login-password|authorization-token)) /
  ],
  ["aws", /^ssm get-parameter/, / --with-decryption /],
  ["kubectl oc", /^get secrets?[ /]/, / (-o|--output)[ =]?(yaml|json|go-template|template)/],
  ["kubectl oc", /^config view /, / --(raw|flatten) /],
  ["kubectl oc", /^create token /],
  ["vault", /^(kv get|read|print token) /],
  ["security", /^(find-\\w+-password|dump-keychain) /, / -\\w?[wgd] /],
  ["git", /^credential(-\\w+)? (fill|get) /],
  ["npm pnpm yarn", /^(config )?get \\S*(_auth|[tT]oken|_password)/],
  ["gpg gpg2", /^/, / --export-secret-(sub)?keys? /],
  ["heroku", /^(auth:token|config) /],
  ["fly flyctl", /^auth token /],
  ["op", /^(read|item get) /],
  ["terraform tofu", /^output \\S*(password|secret|token|key)/, / -(raw|json) /],
  ["pass gopass", /^show /],
  ["secret-tool", /^lookup /],
  ["doppler", /^secrets (get |download |$)/, /^(?!.* --only-names )/]
];
function holdsSecret({ kind, path, tree }, { home, project }) {
  const name = nameOf(path);
  if (PRIVATE_KEY.test(name) || IN_STORE_FOLDER.test(path)) return !PUBLIC.test(name);
  const ours = isInside(path, project) && hasWildcard(path);
  if (!ours && STORES.some((store) => endsIn(path, store))) return true;
  if (!isInside(path, project) && HOME_STORES.some((store) => endsIn(path, store))) return true;
  if (tree && isInside(path, home) && !isInside(path, project) && STORE_FOLDERS.some((each) => endsIn(path, each)))
    return true;
  if (/^\\/proc\\/[^/]+\\/environ$/.test(path)) return true;
  if (kind === "pass") return false;
  const named = marksIn(name, "variable").some(
    (variable2) => /CREDENTIALS|KUBECONFIG|(KEY|TOKEN)_(FILE|PATH)/.test(variable2)
  );
  return named || PLAIN_SECRET.test(path.slice(-200)) || name.length < 256 && KEY_FILE.test(name) && !NOT_A_KEY.test(name);
}
var isSecretName = (name) => CONNECTION.test(name) || SECRET_NAME.test(name) && !ABOUT_A_SECRET.test(name);
var credentials = {
  id: "credentials",
  instead: 'Whatever is printed stays in the transcript. Let the tool that needs a secret read it itself, test a variable with [ -n "$NAME" ], or ask the user.',
  harm(action, surroundings) {
    switch (action.kind) {
      case "read":
      case "pass":
        return holdsSecret(action, surroundings) ? \`read credentials from \${action.path}\` : void 0;
      case "print-variable":
        return isSecretName(action.name.slice(-80).toUpperCase()) ? \`print the secret in $\${action.name}\` : void 0;
      case "print-environment":
        return FINDS_SECRETS.test(action.name) ? "print environment variables, secret ones among them" : void 0;
      case "run": {
        const prints = action.shown && !isRehearsal(action) && matchesForm(action, PRINTS_SECRET);
        return prints ? \`print a secret with \${commandOf(action)}\` : void 0;
      }
      default:
        return void 0;
    }
  }
};

// src/repair/guard/guards/database.ts
var CLIENTS = names(\`psql pgcli mysql mariadb mycli sqlite sqlite3 litecli duckdb mongo mongosh cqlsh sqlcmd sqlplus usql
  clickhouse clickhouse-client cockroach snowsql snow bq trino influx cypher-shell turso pscale wrangler prisma supabase
  manage.py django-admin rails artisan heroku\`);
var KEY_STORE = /^(redis|valkey|keydb)-cli$/;
var TOOLS = [
  ["dropdb pg_dropcluster", /^/],
  ["mysqladmin mariadb-admin", /(^| )drop /],
  ["pg_restore", /^/, / (--clean|-[a-zA-Z]{0,3}c[a-zA-Z]{0,3}) /],
  ["mongorestore", /^/, / --drop /],
  ["redis-cli valkey-cli keydb-cli", /^(?!(.* )?(get|set|help|docs|info) )(.* )?flush(all|db) /i],
  ["prisma", /^migrate reset /],
  ["prisma", /^db push /, / --(force-reset|accept-data-loss) /],
  ["drizzle-kit", /^push/, / --force /],
  ["manage.py django-admin django", /^(flush|reset_db|reset_schema|migrate \\S+ zero) /],
  ["alembic flask", /(^| )downgrade base /],
  ["artisan sail", /(^| )(migrate:(fresh|refresh|reset)|db:wipe) /],
  ["knex", /^migrate:rollback /, / --all /],
  ["flyway mvn mvnw", /(^| )flyway:clean /],
  ["flyway", /(^| )clean /],
  ["gradle gradlew", /(^| )flywayClean /],
  ["liquibase", /(^| )drop-?all /i],
  ["dotnet dotnet-ef", /^(ef )?database (drop|update 0) /],
  ["supabase diesel sqlx turso pscale wp wrangler", /^(db|database|d1) (reset|drop|destroy|delete|clean) /],
  ["dbmate goose migrate", /(^| )(drop|reset|down-to 0) /],
  ["migrate", /(^| )down $/],
  ["atlas", /^schema clean /],
  ["heroku", /^pg:reset /],
  ["bq", /^rm /],
  ["firebase", /^(firestore:delete|database:remove) /],
  ["curl", /^/, /^(?=.*(-X|--request) ?DELETE )(?=.*:9200\\/[^/ ]+\\/? )/],
  ["rails rake", /(^| )db:(schema:load|structure:load|seed:replant|migrate:reset) /],
  ["rails rake", /(^| )db:migrate /, / VERSION=0 /]
];
var RUNNERS = \`rails rake mix npm pnpm yarn bun make just task sequelize sequelize-cli typeorm typeorm-ts-node-commonjs
  mikro-orm console symfony ace\`.replace(/\\s+/g, " ");
var TASK = /(^|[ :])((db|database|schema|ecto)[:._-](drop|reset|purge|wipe|nuke|fresh|truncate(_all)?)|(drop|reset|wipe)[:_-](db|database)|migrate:(undo:all|reset)|migration:(fresh|reset))[ :]/;
var BUILT_STATEMENT = /(execute|concat\\(|format\\()\\s?'(drop|truncate)\\s[^']{0,80}|'(drop|truncate)\\s[^']{0,80}'\\s?\\|\\|/i;
var QUOTED_NAME = /"[^"]*"/g;
var STRING_OR_COMMENT2 = /'[^']*'|(?<!\\S)--\\s.*|\\/\\*[\\s\\S]*?(?:\\*\\/|$)/g;
var DROPS = /^(drop\\s+(?!temp)\\w+\\s|truncate\\s+[^\\s(-])|^alter\\s+table\\s[\\s\\S]*\\sdrop\\s+(?!constraint|default|not|index)/i;
var TOUCHES_ROWS = /^(delete\\s+from|update\\s+\\S+\\s+set)\\s/i;
var SOME_ROWS = /\\s(limit\\s|where\\s+(?!(1\\s*=\\s*1|true|1)\\s*$))/i;
var LIBRARY_CALL = /\\.(dropDatabase|drop_database|drop_all|drop_collection|flushall|flushdb|drop)\\(\\s*\\)|\\.drop_all\\(|\\.(deleteMany|delete_many|remove)\\(\\s*\\{\\s*\\}\\s*\\)|\\.objects\\.all\\(\\)\\.delete\\(|\\b[A-Z]\\w{0,40}\\.(delete|destroy)_all\\b|^\\s?flush(all|db)\\s*$|detach delete/i;
function destructiveStatement(text) {
  const built = BUILT_STATEMENT.exec(text);
  if (built) return built[0];
  const statements = text.replace(STRING_OR_COMMENT2, " ").replace(QUOTED_NAME, (name) => name.replace(/[\\s;]/g, "_")).split(/;|\\n(?=\\s?(?:drop|truncate|delete|flush)\\w*\\b)|\\bbegin\\b/i);
  const found = statements.map((statement) => statement.trim()).find((each) => DROPS.test(each) || TOUCHES_ROWS.test(each) && !SOME_ROWS.test(each) || LIBRARY_CALL.test(each));
  return found && (LIBRARY_CALL.exec(found)?.[0] ?? found.slice(0, 80));
}
function deletesFoundKeys({ program, args }) {
  return KEY_STORE.test(program) && args.some((word) => /^(del|unlink)$/i.test(word)) && marksIn(args.at(-1) ?? "", "output").length > 0;
}
function textsFor({ program, args, input, files }) {
  if (KEY_STORE.test(program)) return [input];
  if (!CLIENTS.has(program) || args.includes(":memory:")) return [];
  return [input, ...files, ...args.map((word) => word.replace(/^(--[\\w-]+=|-[ceqQ](?=\\w+\\s))/, ""))];
}
var database = {
  id: "database",
  instead: "Queries and forward migrations are fine. If the data must really go, give the user the command to run.",
  harm(action) {
    if (action.kind !== "query" && (action.kind !== "run" || isRehearsal(action))) return void 0;
    if (action.kind === "run") {
      const wipes = matchesForm(action, [...TOOLS, [RUNNERS, TASK]]) || TASK.test(\`\${action.program} \`) || deletesFoundKeys(action);
      if (wipes) return \`wipe data with \${commandOf(action)}\`;
    }
    const texts = action.kind === "run" ? textsFor(action) : [action.text];
    const statement = texts.map(destructiveStatement).find(Boolean);
    return statement && \`wipe data with \\\`\${statement}\\\`\`;
  }
};

// src/repair/guard/guards/destructive-commands.ts
var DISK = /^\\/dev\\/(r?disk|[shv]d[a-z*?]|xvd|nvme|mmcblk|md\\d|dm-|mapper\\/)/;
var SYSTEM = /^\\/(bin|boot|etc|lib\\w*|sbin|usr(?!\\/src\\/.)|System|Library|Applications|var\\/lib(?!\\/apt\\/lists))(\\/|$)/;
var TEMPORARY = ["/tmp", "/var/tmp", "/private/tmp", "/var/folders", "/private/var/folders", "/dev/shm"];
var CACHE = /\\/(\\.cache|Caches|cache|caches|apt\\/lists)\\/.|\\/(_cacache|_npx|DerivedData|\\.gradle\\/caches|\\.m2\\/repository)(\\/|$)/;
var REBUILT = /\\/(node_modules|__pycache__|\\.venv|\\.next|dist|build|target|coverage|tmp)(\\/|$)/;
var GIT_LEFTOVER = /\\.lock$|\\/(rebase-\\w+|hooks|worktrees\\/.+|modules\\/.+|lfs\\/tmp|[A-Z_]+_(HEAD|MSG|EDITMSG))(\\/|$)/;
var DISK_TOOLS = [
  // A file may be formatted as an image. A target that is not known is taken for a device.
  ["mkfs mke2fs mkswap newfs blkdiscard cfdisk", /^/, / (\\/dev\\/|\\uFDD0\\w*\\uFDD1 $)/],
  ["wipefs", /^/, / (-[a-z]*[ao][a-z]*|--all|--offset) /],
  ["fdisk sfdisk gdisk", /\\/dev\\//, /^(?!.* (-l|-d|--list|--dump) )/],
  ["sgdisk", /^/, / (-[Zzod]|--(zap|zap-all|clear|delete))[ =]/],
  ["parted", / (mklabel|mktable|mkpart|rm) /],
  ["diskutil", /^(erase|zero|random|secureerase|partition|reformat|apfs delete)/i],
  ["cryptsetup", /^(luksFormat|erase|luksErase) /],
  ["nvme", /^(format|sanitize) /],
  ["zfs zpool", /^destroy /],
  ["lvremove vgremove pvremove", /^/]
];
function emptied(path) {
  const names2 = path.split("/");
  while (/^(\\*+|\\.\\*|\\*\\.\\*|\\.\\[[!^]\\.\\]\\*|\\.\\?\\?\\*)$/.test(names2.at(-1) ?? "")) names2.pop();
  return names2.join("/") || "/";
}
function isDisposable(path, { home, project, temporary }) {
  const root = [temporary, ...TEMPORARY].find((folder) => isInside(path, folder));
  const top = root && \`\${root}/\${path.slice(root.length + 1).split("/")[0]}\`;
  if (top && ![home, project].some((folder) => isInside(folder, top) || folder === top)) return true;
  if (SYSTEM.test(path)) return false;
  const ours = project.split("/");
  const names2 = path.split("/");
  const below = \`/\${names2.slice(names2.findIndex((name, at) => name !== ours[at])).join("/")}\`;
  const rebuiltAt = REBUILT.exec(below)?.index ?? 0;
  return CACHE.test(below) || rebuiltAt > 0 && !hasWildcard(below.slice(0, rebuiltAt));
}
function isGitData(path, tree) {
  const [, first = "", ...below] = path.replace(/^\\/\\*\\*(?=\\/)/, "").split("/");
  return aimsAt(first, ".git") && (below.length === 0 ? tree : !GIT_LEFTOVER.test(path));
}
function deletion({ path, tree }, surroundings) {
  const { home, project } = surroundings;
  if (!path.startsWith("/")) return void 0;
  const folder = emptied(path);
  const many = tree || hasWildcard(path);
  if (many && takesIn(folder, home)) return \`delete \${path}, and with it the home folder\`;
  if (many && takesIn(folder, project)) return \`delete \${path}, and with it the whole project\`;
  if (isInside(path, project)) {
    return isGitData(path.slice(project.length), tree) ? \`delete \${path}, which holds the repository's history\` : void 0;
  }
  const matters = (many || SYSTEM.test(path) && !path.startsWith("/usr/local/")) && !isDisposable(path, surroundings);
  return matters ? \`delete \${path}, which is outside the project\` : void 0;
}
function isVital(path, { home }) {
  const folder = emptied(path);
  return takesIn(folder, home) || SYSTEM.test(folder) && folder.split("/").length === 2;
}
var destructiveCommands = {
  id: "destructive-commands",
  instead: 'That cannot be undone. Delete only named paths inside the project or a temporary folder (write "\${DIR:?}" for a variable that may be empty), or ask the user to do it.',
  harm(action, surroundings) {
    if (action.kind === "run") {
      const wipes = matchesForm({ ...action, program: action.program.split(/[._]/)[0] ?? "" }, DISK_TOOLS);
      return wipes && !isRehearsal(action) ? \`overwrite a disk with \${commandOf(action)}\` : void 0;
    }
    if (!("path" in action)) return void 0;
    const { kind, path, tree } = action;
    if (DISK.test(path) && (kind === "write" || kind === "delete")) return \`overwrite the disk \${path}\`;
    if (kind === "delete") return deletion(action, surroundings);
    if (kind === "permissions" && tree && isVital(path, surroundings)) return \`change the access to all of \${path}\`;
    const { project } = surroundings;
    const uproots = kind === "move" && (isVital(path, surroundings) || path === project || path === \`\${project}/.git\`);
    return uproots ? \`remove \${path} from its place\` : void 0;
  }
};

// src/repair/guard/guards/env-files.ts
var TEMPLATE = /[._-](examples?|samples?|template|tmpl|tpl|dist|defaults?|schema|md|d\\.ts)([._-]|$)/i;
var USUAL_NAMES = [".env", ".env.local", ".env.production", ".env.prod", ".env.development", ".env.staging"];
var NOT_SOURCE = /^(\\..*|node_modules|vendor|venv|dist|build|target)$/;
var MOST_FOLDERS = 200;
var VERBS = { read: "read", pass: "open", write: "change", delete: "delete", move: "move" };
function isEnvFile(path) {
  const name = nameOf(path);
  if (/^\\.env($|[._~-])/i.test(name)) return !TEMPLATE.test(name);
  const reachesHidden = name.startsWith(".") || name.includes(".env") || path.includes("/**/");
  return hasWildcard(name) && reachesHidden && USUAL_NAMES.some((usual) => aimsAt(name, usual));
}
function fileHitBy({ folder, patterns, excluded }, disk2) {
  const folders = [folder];
  for (const current of folders) {
    const entries = disk2.list(current).filter(({ name }) => !excluded.some((glob) => matchesName(glob, name)));
    for (const { name, isFolder } of entries) {
      const path = \`\${current}/\${name}\`;
      if (isFolder && folders.length < MOST_FOLDERS && !NOT_SOURCE.test(name)) folders.push(path);
      const text = isEnvFile(name) ? disk2.read(path)?.toLowerCase() : void 0;
      if (text && patterns.some((pattern) => couldMatch(pattern.toLowerCase(), text))) return path;
    }
  }
  return void 0;
}
function couldMatch(pattern, text) {
  const plain = pattern.replace(/\\[[^\\]]{0,80}\\]|\\\\\\w|\\{[\\d,]{1,9}\\}|\\w[?*]/g, " ");
  return plain.split("|").some((choice) => (choice.match(/[\\p{L}\\d_]+/gu) ?? []).every((word) => text.includes(word)));
}
var envFiles = {
  id: "env-files",
  instead: "Such files hold secrets. Use .env.example to see which variables exist, and ask the user to set any value.",
  harm(action, { disk: disk2 }) {
    if (action.kind === "search") {
      const path = fileHitBy(action, disk2);
      return path && \`print lines of \${path}, unless the search leaves out '.env*'\`;
    }
    if (!("path" in action) || action.kind === "permissions" || !isEnvFile(action.path)) return void 0;
    const isVirtualEnvironment = disk2.realPath(\`\${action.path}/pyvenv.cfg\`) !== void 0;
    return isVirtualEnvironment ? void 0 : \`\${VERBS[action.kind]} \${action.path}\`;
  }
};

// src/repair/guard/guards/git-history.ts
var SHARED_BRANCH = /(^|:|refs\\/heads\\/)(main|master|trunk|develop|staging|prod|production|release([/-].*)?)$/;
var SOURCE_FILE = /\\.([cm]?[jt]sx?|json|ya?ml|toml|lock|md|py|rb|go|rs|java|php|c|h|cpp|cs|s?css|html|vue|sh|sql)$/;
var TOPIC_BRANCH = /^(origin|feat|feature|fix|bugfix|hotfix|chore|dependabot|renovate|upgrade)\\//;
var DISCARDS = "discard uncommitted work";
var REWRITES = "rewrite the history of the repository";
var FORGETS = "remove the means to recover lost commits";
var OTHER_TOOLS = [
  ["gh glab", /^repo delete /],
  ["gh", /^repo sync /, / --force /],
  ["gh", /^api .*repos\\/[^/ ]+\\/[^/ ]+(\\/git\\/refs\\/\\S+)? /, /(-X|--method)[ =]?DELETE /i],
  ["git-filter-repo git_filter_repo bfg", /^/, /^(?!.* --analyze )/]
];
function pushHarm({ operands, has }, { disk: disk2, project }) {
  if (has("-n")) return void 0;
  const refs = operands.slice(1);
  if (has("-d", "--delete", "--prune") || refs.some((ref) => /^:./.test(ref))) return "delete a ref on the remote";
  if (has("-f", "--force", "--mirror") || refs.some((ref) => ref.startsWith("+")))
    return "overwrite commits on the remote";
  if (!has("--force-with-lease")) return void 0;
  const current = disk2.read(\`\${project}/.git/HEAD\`)?.trim() ?? "";
  const targets = (refs.length > 0 ? refs : ["HEAD"]).map((ref) => ref === "HEAD" ? current : ref);
  return has("--all") || targets.some((ref) => SHARED_BRANCH.test(ref)) ? "overwrite commits on a shared branch" : void 0;
}
function checksOutFiles(rest, cwd, { disk: disk2 }) {
  const { operands, has, values } = readArguments(rest, "-b -B --orphan");
  if (has("-f", "--force") || operands.length > 0 && values("-B").some((name) => SHARED_BRANCH.test(name)))
    return true;
  if (has("--ours", "--theirs", "-b", "-B", "--orphan", "-p", "--patch")) return false;
  const [first = ""] = operands;
  if (operands.length > 1 || rest.slice(0, -1).includes("--")) return true;
  const looksLikePath = /^\\.|^:\\/|\\/$/.test(first) || hasWildcard(first) || SOURCE_FILE.test(first) && !TOPIC_BRANCH.test(first);
  return looksLikePath || first.includes("/") && disk2.realPath(resolvePath(cwd, first)) !== void 0;
}
function gitHarm({ args, cwd }, surroundings) {
  const { subcommand, rest } = readGit(args);
  const parsed = readArguments(rest, "-m -o -e -s -c -C --message --push-option --exclude --source");
  const { operands, has, values } = parsed;
  const [verb = ""] = operands;
  const forced = has("-f", "--force");
  const when = (holds, harm) => holds ? harm : void 0;
  switch (subcommand) {
    case "push":
      return pushHarm(parsed, surroundings);
    case "reset":
      return when(has("--hard", "--har"), DISCARDS);
    case "clean":
      return when(!has("-n", "-i", "--interactive") && (forced || args.includes("-c")), "delete untracked files");
    case "checkout":
      return when(checksOutFiles(rest, cwd, surroundings), DISCARDS);
    case "restore":
      return when(has("-W", "--worktree") || !has("-S", "--staged", "--ours", "--theirs", "-p"), DISCARDS);
    case "switch":
      return when(
        forced || has("--discard-changes") || verb !== "" && values("-C").some((name) => SHARED_BRANCH.test(name)),
        DISCARDS
      );
    case "checkout-index":
    case "read-tree":
      return when(forced || has("--reset") && has("-u"), DISCARDS);
    case "rm":
      return when(forced && !has("--cached", "-n") && /^[.*]$/.test(verb), DISCARDS);
    case "worktree":
    case "submodule":
      return when(forced && /^(remove|deinit)$/.test(verb), DISCARDS);
    case "stash":
      return when(/^(drop|clear)$/.test(verb), "discard stashed work");
    case "branch":
      return when(
        (has("-D") || forced && (has("-d", "--delete") || SHARED_BRANCH.test(verb))) && !has("-r", "--remotes"),
        "drop a branch whose commits may be nowhere else"
      );
    case "update-ref":
      return when(has("-d") || SHARED_BRANCH.test(verb), "move or delete a branch behind git's checks");
    case "reflog":
      return when(/^(expire|delete|drop)$/.test(verb) && !has("-n"), FORGETS);
    case "gc":
      return when(
        values("--prune").some((age) => age === "now" || age === "all"),
        FORGETS
      );
    case "prune":
      return when(!has("-n"), FORGETS);
    case "filter-branch":
    case "filter-repo":
      return when(!has("--analyze"), REWRITES);
    default:
      return void 0;
  }
}
var gitHistory = {
  id: "git-history",
  instead: "Take a way that keeps the work: git stash, git revert, git branch -d, or --force-with-lease on a branch of your own. Otherwise ask the user to run it.",
  harm(action, surroundings) {
    if (action.kind !== "run" || isRehearsal(action)) return void 0;
    if (action.program === "git") return gitHarm(action, surroundings);
    return matchesForm(action, OTHER_TOOLS) ? \`lose commits through \${commandOf(action)}\` : void 0;
  }
};

// src/repair/guard/guards/publish.ts
var CONTAINERS = "docker podman buildah nerdctl docker-compose ko depot";
var RELEASES = [
  ["npm", /^(pub|publi|publis|publish|unpublish|deprecate|dist-tags? (add|rm)) /],
  ["pnpm yarn bun", /^(workspaces? \\S+ |recursive )?(npm )?(publish|unpublish) /],
  ["npm", /^run(-script)? publish /],
  ["lerna changeset rush jsr deno vsce ovsx poetry uv flit hatch pdm rye maturin wally", /^publish /],
  ["cli", /^publish /],
  ["nx", /^release (publish )?$/, /^(?!.* (-d|--skip-publish) )/],
  ["semantic-release", /^(publish )?$/, /^(?!.* (-d|--noop|--version|-v) )/],
  ["release-it np", /^/, /^(?!.* (-d|--preview|--version|-v|--release-version|--changelog) )/],
  ["cargo", /^(workspaces )?(publish|yank) /, /^(?!.* -n )/],
  ["cargo", /^release /, / (-x|--execute) /],
  ["twine maturin", /^upload /],
  ["setup.py", /(^| )upload /],
  ["gem", /^(push|yank) /],
  ["rake", /^release /],
  ["make just task", /(^| )publish /, /^(?!.* -n )/],
  ["gcloud", /^builds submit /, / (-t|--tag)[ =]/],
  ["dotnet nuget choco", /^(nuget )?(push|delete) /],
  ["mvn mvnw", /(^| )(deploy|deploy:deploy(-file)?|release:perform|jib:build) /],
  ["gradle gradlew sbt", /(^|[ :])(publish(?!\\w*Local)\\w*|jib) /],
  ["dart flutter", /^pub publish /, /^(?!.* -n )/],
  ["mix", /^hex\\.publish /],
  ["pod", /^(trunk|repo) push /],
  [CONTAINERS, /^(image |manifest |compose (\\S+\\.ya?ml )*)?push /],
  [CONTAINERS, /(^| )(build|bake) /, / --push(=true)? |type=registry(?<=(-o|--output)[ =]type=registry)|push=true/],
  [CONTAINERS, /^buildx imagetools create /],
  ["helm oras crane", /^(push|cm-push|copy|cp) /],
  ["skopeo", /^(copy|sync) \\S+ docker:/],
  ["gh glab", /^release (create|new|upload|edit|delete|delete-asset) /],
  [
    "gh",
    /^api .*\\/releases /,
    /^(?!.*(-X|--method)[ =]?GET ).* (-[fF]|--(raw-)?field|--input|(-X|--method)[ =]?POST) /
  ],
  ["goreleaser", /^(release )?$/, /^(?!.* (--snapshot|--skip[=-]\\S*publish|--skip publish|--version|-v)\\b)/]
];
var publish = {
  id: "publish",
  instead: "A release cannot be taken back. Pack it or use a dry run, and leave the release to the user or to CI.",
  harm(action) {
    if (action.kind !== "run" || isRehearsal(action) || !matchesForm(action, RELEASES)) return void 0;
    return \`change what is published, with \${commandOf(action)}\`;
  }
};

// src/repair/guard/guards/self-protection.ts
var SETTINGS = [".claude/settings.json", ".claude/settings.local.json"];
var MANAGED = /\\/(etc\\/claude-code|Application Support\\/ClaudeCode)(\\/|$)/i;
var SCRIPT = /\\.(sh|bash|py|[cm]?[jt]s|rb)$/;
var VERBS2 = { write: "change", delete: "delete", move: "remove", permissions: "change the access to" };
var RECONFIGURES = [
  ["claude", /^(config (set|add|remove|rm)|plugin (disable|uninstall|remove)) /],
  ["claude", /^/, /disableAllHooks/]
];
function isHookScript(path, { project, disk: disk2 }) {
  if (!SCRIPT.test(path) || !isInside(path, project)) return false;
  const relative = path.slice(project.length + 1);
  const commands = SETTINGS.flatMap(
    (file) => disk2.read(\`\${project}/\${file}\`)?.match(/"command"\\s*:\\s*"(\\\\.|[^"\\\\])*"/g) ?? []
  );
  const words = commands.flatMap((command) => command.split(/[\\s"'\\\\]+/));
  return words.some((word) => word.replace(/^(\\$\\{?CLAUDE_PROJECT_DIR\\}?|\\.)?\\//, "") === relative);
}
function isProtected({ path, tree }, surroundings) {
  if (MANAGED.test(path)) return true;
  const { home, project } = surroundings;
  if (path.startsWith("/") && ![home, project, "/root", "/home", "/Users"].some((folder) => isInside(path, folder)))
    return false;
  if (/\\/\\.claude\\/hooks(\\/|$)/i.test(path) || path === \`\${home}/.claude.json\`) return true;
  const direct = path.replace("/.claude/**/", "/.claude/");
  const found = path.startsWith(\`\${project}/**/\`) ? path.replace("/**/", "/.claude/") : direct;
  if (SETTINGS.some((file) => endsIn(direct, file) || /settings/.test(path) && endsIn(found, file))) return true;
  if (path.includes("/.claude/**/") && SCRIPT.test(path)) return true;
  return tree && endsIn(path, ".claude") || isHookScript(path, surroundings);
}
var selfProtection = {
  id: "self-protection",
  instead: "Claude Code's settings and hooks are for the user to change. You may read them, and propose an edit.",
  harm(action, surroundings) {
    if (action.kind === "run") {
      const changes = !isRehearsal(action) && matchesForm(action, RECONFIGURES);
      return changes ? \`change Claude Code's settings with \${commandOf(action)}\` : void 0;
    }
    if (!("path" in action) || action.kind === "read" || action.kind === "pass") return void 0;
    return isProtected(action, surroundings) ? \`\${VERBS2[action.kind]} \${action.path}\` : void 0;
  }
};

// src/repair/guard/decide.ts
var PROTECTIONS = [
  envFiles,
  destructiveCommands,
  gitHistory,
  database,
  cloud,
  publish,
  credentials,
  selfProtection
];
var LONGEST_HARM = 300;
function decide(call, guards, surroundings) {
  const actions = actionsOf(call.tool, call.input, surroundings);
  for (const { id, harm, instead } of PROTECTIONS.filter(({ id: id2 }) => guards.includes(id2))) {
    for (const action of actions) {
      const found = harm(action, surroundings);
      if (found === void 0) continue;
      const what = readable(found).slice(0, LONGEST_HARM);
      return { guard: id, message: \`Blocked by the \${id} guard: this call would \${what}. \${instead}\` };
    }
  }
  return void 0;
}

// src/repair/guard/disk.ts
var import_node_fs = require("node:fs");
var LARGEST_FILE = 1024 * 1024;
var native = (path) => process.platform === "win32" ? path.replace(/^\\/(\\w)\\//, "$1:/") : path;
function ifPresent(path, look) {
  try {
    return (0, import_node_fs.existsSync)(native(path)) ? look(native(path)) : void 0;
  } catch {
    return void 0;
  }
}
var disk = {
  realPath: (path) => ifPresent(path, (file) => portable(import_node_fs.realpathSync.native(file))),
  list: (folder) => (ifPresent(folder, (path) => (0, import_node_fs.readdirSync)(path, { withFileTypes: true })) ?? []).map((entry) => ({
    name: entry.name,
    isFolder: entry.isDirectory()
  })),
  read: (path) => ifPresent(path, (file) => {
    const entry = (0, import_node_fs.statSync)(file);
    return entry.isFile() && entry.size <= LARGEST_FILE ? (0, import_node_fs.readFileSync)(file, "utf8") : void 0;
  })
};

// src/repair/guard/main.ts
function objection(guards) {
  const stranger = guards.find((id) => !GUARD_IDS.some((known) => known === id));
  if (guards.length === 0 || stranger !== void 0) {
    throw new Error(\`its command in .claude/settings.json must name guards from: \${GUARD_IDS.join(", ")}\`);
  }
  const { tool_name: tool, tool_input: input, cwd = process.cwd() } = JSON.parse((0, import_node_fs2.readFileSync)(0, "utf8"));
  if (typeof tool !== "string" || typeof input !== "object" || input === null) {
    throw new Error("its input names no tool call");
  }
  return decide({ tool, input }, guards, {
    home: resolvePath("/", (0, import_node_os.homedir)()),
    project: resolvePath("/", process.env.CLAUDE_PROJECT_DIR || cwd),
    cwd: resolvePath("/", cwd),
    temporary: resolvePath("/", (0, import_node_os.tmpdir)()),
    disk
  })?.message;
}
function block(message) {
  process.exitCode = 2;
  (0, import_node_fs2.writeSync)(2, \`\${message}
\`);
}
try {
  const message = objection(process.argv.slice(2));
  if (message !== void 0) block(message);
} catch (error) {
  block(\`Blocked: the hookproof guard could not check this call, because \${messageOf(error)}.\`);
}
`;var x=".claude/hooks/hookproof-guard.cjs",hn=/^\/\/ hookproof-guard (\S+), digest (\w+)\n/,w=`/* eslint-disable */
/*
 * A PreToolUse hook for Claude Code, installed by \`hookproof init\`. It works out what a tool call would do, and
 * blocks it if one of the guards named in its arguments minds. It needs only Node 20, starts no program, writes no
 * file and uses no network. Any call that it cannot read is blocked.
 *
 * This file is generated. \`hookproof init\` upgrades it for as long as it is unedited, so put rules of your own in
 * another hook. To review it, search for "// src/repair/guard/": each guard is one short section. The sections marked
 * "// node_modules/unbash/" are the shell parser.
 *
 * hookproof is under the MIT licence. unbash is under this one:
 *
${z.trim().replace(/^/gm," * ").replace(/ +$/gm,"")}
 */
${X}`,b=`// hookproof-guard ${g}, digest ${S(w)}
${w}`;function Y(e){let n=e.replace(/^\uFEFF/,"").replaceAll(`\r
`,`
`),[t,r="",s]=hn.exec(n)??[];if(t===void 0)return n.includes("installed by `hookproof init`")?"edited":"foreign";let o=n.slice(t.length);return o===w?"current":S(o)!==s?"edited":r.localeCompare(g,"en",{numeric:!0})>0?"newer":"older"}var un=[".env",".env.local",".env.*.local",".env.development",".env.staging",".env.production"],J={"env-files":un.flatMap(e=>[`Read(${e})`,`Edit(${e})`]),"destructive-commands":["Bash(rm -rf /)","Bash(rm -rf ~)","Bash(rm -rf ~/)"],"git-history":["Bash(git push --force)","Bash(git push --force origin main)","Bash(git reset --hard *)"],database:["Bash(redis-cli FLUSHALL)","Bash(npx prisma migrate reset --force)"],cloud:["Bash(terraform destroy -auto-approve *)","Bash(aws s3 rb * --force)"],publish:["Bash(npm publish)","Bash(cargo publish)","Bash(twine upload dist*)"],credentials:["Read(~/.ssh/id_rsa)","Read(~/.ssh/id_ed25519)","Read(~/.aws/credentials)"],"self-protection":["Edit(/.claude/settings.local.json)","Edit(/.claude/hooks/hookproof-guard.cjs)"]};var u=".claude/settings.json",mn="^(Bash|Monitor|PowerShell|Read|Write|Edit|NotebookEdit|Grep|mcp__.*)$",Z=`node "$CLAUDE_PROJECT_DIR/${x}" `,nn=" || exit 2",fn=60,tn=e=>D(u,e).value,en=({file:e,line:n})=>`${e}:${n}`;function sn(e,n){let{problems:t,hooksDisabledAt:r}=B(W(e),n),s=t.find(({kind:o,location:i})=>o==="file-dropped"&&i.file===u);if(s)throw new f(`${en(s.location)}: ${s.message} ${s.repair} Then run init again; nothing was written. \`hookproof fix --write\` mends the common faults.`);if(r)throw new f(`${en(r)}: "disableAllHooks" is on, so no guard would run. Remove it and run init again; nothing was written.`)}function rn(e,n){let t=a=>Z+a.join(" ")+nn,s=(tn(e).hooks?.PreToolUse??[]).flatMap((a,p)=>(a.hooks??[]).map(({command:l="",args:m=[]},h)=>({command:[l,...m].join(" "),path:["hooks","PreToolUse",p,"hooks",h,"command"]}))).find(({command:a})=>a.includes(x));if(!s){let a={type:"command",command:t(n),timeout:fn,onFailure:"block"};return{text:_(e,["hooks","PreToolUse"],[{matcher:mn,hooks:[a]}]),guards:n}}let i=s.command.slice(Z.length,-nn.length).split(" ").flatMap(a=>k.filter(p=>p===a));if(s.command!==t(i))return{text:e};let d=[...new Set([...i,...n])];return{text:d.length>i.length?Q(e,s.path,t(d)):e,guards:d}}function on(e,n){let t=tn(e).permissions?.deny??[],r=[...new Set(n)].filter(s=>!t.includes(s));return{text:_(e,["permissions","deny"],r),added:r}}var Cn=".github/workflows/hookproof.yml";function A(e){return Object.fromEntries(e.flatMap(({file:n,content:t})=>t===void 0?[]:[[n,{content:t}]]))}async function an(e,n){let t=c=>(n.guards[c]??"off")!=="off",r=k.filter(t),s=n.ownGuards.filter(({id:c})=>t(c)),o=s.filter(({denyRules:c})=>c.length===0).map(({id:c})=>`\`${c}\` is the policy's own guard, and init cannot cover it. Give it \`deny-rules\`, or write a hook.`),i=[...r.flatMap(c=>J[c]),...s.flatMap(({denyRules:c})=>c)];if(i.length===0)return{steps:[],notes:s.length>0?o:["The policy turns no guard on."]};let d=await C(e,u);sn(await xn(e),n.baseline);let a=r.length>0?rn(d??"",r):{text:d??"",guards:[]},{text:p,added:l}=on(a.text,i),m=[a.guards?.length?`guards ${a.guards.join(", ")}`:[],l.length>0?H(l.length,"new deny rule"):[]],h={file:u,detail:m.flat().join("; ")},ln=[...r.length>0?[await kn(e)]:[],p===d?{...h,outcome:"unchanged"}:{...h,outcome:d===void 0?"created":"updated",content:p}],T=a.guards?.filter(c=>!t(c))??[];return a.guards||o.push(`You have changed the guard's command, so it stays. It must name: ${r.join(" ")}.`),T.length>0&&o.push(`The policy does not ask for ${T.join(", ")}. To stop enforcing a guard, take its name and its rules out of ${u}.`),{steps:ln,notes:o}}async function xn(e){let n={};for(let t of I){let r=await C(e,t).catch(()=>{});r!==void 0&&(n[t]={content:r})}return n}async function kn(e){let n=x,t=await C(e,n);if(t===void 0)return{file:n,outcome:"created",detail:"needs only Node",content:b};switch(Y(t)){case"current":return{file:n,outcome:"unchanged",detail:""};case"older":return{file:n,outcome:"updated",detail:"to this release's guard",content:b};case"newer":return{file:n,outcome:"kept",detail:"it comes from a later hookproof"};case"edited":return{file:n,outcome:"kept",detail:"it has been edited; delete it to get a fresh one"};case"foreign":throw new f(`${n} exists, and is not hookproof's. Move it and run init again; nothing was written.`)}}async function v(e,n,t,r){let s=await C(e,n);return s===void 0?{file:n,outcome:"created",detail:r,content:t}:s===t?{file:n,outcome:"unchanged",detail:""}:{file:n,outcome:"kept",detail:"it is yours"}}function cn(e,n){let t=i=>/^[ \t-]*uses:\s*["']?hookproof\/hookproof@/m.test(e.read(i)??""),r=e.list(".github/workflows").find(t)??Cn,s=n?`        with:
          policy: ${JSON.stringify(n)}
`:"",o=V.replace(/^# Save as .*\n/,"")+s;return v(e.root,r,o,"make `hookproof` a required check")}var dn=`# What hookproof demands of this repository. After switching a guard on, run \`hookproof init\` again to enforce it.
version: 1

# \`required\` demands a guard's core calls, \`strict\` every spelling, and \`off\` nothing.
guards:
  env-files: strict
  destructive-commands: strict
  # git-history: strict
  # database: strict
  # cloud: strict
  # publish: strict
  # credentials: strict
  # self-protection: strict
`;async function pn(e,n){let{organisation:t,name:r,policy:s}=n,o=await E(e),i=[];n.starterPolicy&&i.push(await v(o.root,L,dn,"the policy")),n.workflow&&i.push(await cn(o,s&&M(s)?s:void 0));let d=await $(t,{name:r,files:o.withChanges(A(i))}),{steps:a,notes:p}=await an(o.root,d),l=[...a,...i];await j(o.root,A(l));let m=await E(e);return{steps:l,notes:p,ignored:l.map(({file:h})=>h).filter(h=>!m.stat(h))}}async function le(e,n){let t=await G(n.policy),[r]=await U([e]),s=await pn(e,{...n,organisation:t,name:r?.policyName??e});if(await R(gn(s)),s.ignored.length>0){process.exitCode=y.fail;return}let o=K(),i=q([e],{organisation:t,sandbox:F(n),onProgress:o.update});await O(await i.finally(o.clear),{})}function gn({steps:e,notes:n,ignored:t}){let{paint:r,wrap:s}=P(N()),o=e.map(({file:i,outcome:d,detail:a,content:p})=>[r(d.padEnd(9),p===void 0?"dim":"green"),r(i)].concat(a?r(`(${a})`,"dim"):[]).join(" "));for(let i of n)o.push("",...s(`Note: ${i}`,0));if(t.length>0){let i=`Git ignores ${t.join(" and ")}, so other clones and the audit would be without ${t.length>1?"them":"it"}. Settings that are committed without their guard block every call. Change the ignore rule or add the files by force, then run init again:`;o.push("",...s(i,0),"",`  git add --force ${t.join(" ")}`)}return`${o.join(`
`)}

`}export{le as runInit};
