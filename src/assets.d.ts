// Imports that scripts/loaders.ts resolves while bundling.

declare module '*.yaml' {
  const data: unknown;
  export default data;
}

declare module '*.hbs' {
  const template: import('handlebars').TemplateDelegate;
  export default template;
}

declare module '*.md' {
  const text: string;
  export default text;
}

/** Any file, as it is. */
declare module '*?text' {
  const text: string;
  export default text;
}

/** A TypeScript entry point, as the source of one CommonJS file for Node. */
declare module '*?program' {
  const source: string;
  export default source;
}

/** A TypeScript entry point, as the source of one script for a browser. */
declare module '*?script' {
  const source: string;
  export default source;
}
