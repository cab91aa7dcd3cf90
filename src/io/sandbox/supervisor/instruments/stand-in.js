// Stands in for the network, and for each package that is not installed.
const { appendFileSync, readFileSync } = require('node:fs');

const JOB = '/var/tmp/.hookproof/job';
const reply = readFileSync(`${JOB}/reply`, 'utf8').trim();
const record = (name, use) => appendFileSync(`${JOB}/log`, `${name}\t${use}\n`);

globalThis.fetch = async () => {
  record('network:fetch', 'read');
  return new Response(reply);
};

/** Takes any use. With no reply its calls give nothing, and with one they give something that reads as that reply. */
module.exports = function standInFor(name) {
  record(`package:${name}`, 'found');
  const anything = new Proxy(Object.bind(), {
    get(_, key) {
      if (key === Symbol.toPrimitive) return () => reply;
      return key === 'then' || key === '__esModule' ? undefined : anything;
    },
    construct: () => anything,
    apply() {
      record(`package:${name}`, 'read');
      return reply ? anything : undefined;
    },
  });
  return anything;
};
