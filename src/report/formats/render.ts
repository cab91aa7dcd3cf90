import type { Report } from '../model/schema.ts';
import type { RenderOptions } from './text/terminal-writer.ts';

export const FORMATS = ['text', 'json', 'markdown', 'html', 'sarif', 'csv', 'badge'] as const;
export type Format = (typeof FORMATS)[number];

export const EXTENSIONS: Record<Format, string> = {
  text: 'txt',
  json: 'json',
  markdown: 'md',
  html: 'html',
  sarif: 'sarif',
  csv: 'csv',
  badge: 'svg',
};

/** Loads only the renderer that is asked for. */
export async function render(report: Report, format: Format, options: RenderOptions = {}): Promise<string> {
  switch (format) {
    case 'text':
      return (await import('./text/report.ts')).renderText(report, options);
    case 'json':
      return (await import('../../core/text/plain.ts')).printableJson(report);
    case 'markdown':
      return (await import('./markdown/render.ts')).renderMarkdown(report, { purpose: 'summary' });
    case 'html':
      return (await import('./html/page.ts')).renderHtml(report);
    case 'csv':
      return (await import('./csv.ts')).renderCsv(report);
    case 'badge':
      return (await import('./badge.ts')).renderBadge(report);
    case 'sarif':
      return (await import('./sarif.ts')).renderSarif(report);
  }
}
