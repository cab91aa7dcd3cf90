import type { Place } from '../../core/finding.ts';
import { oneLine } from '../../core/text/plain.ts';
import type { RepositoryReport } from '../model/schema.ts';

/** The address if it is a web address, with nothing in it that could end a link. */
export function webAddress(address: string | undefined): string | undefined {
  if (!address || !/^https?:\/\//.test(address) || !URL.canParse(address)) return undefined;
  return new URL(address).href.replace(/[()|`\\<>"' ]|(?<=#.*)#/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
}

export function encodePath(file: string): string {
  return file
    .split('/')
    .map((segment) => encodeURIComponent(segment.replace(/\p{Cs}/gu, '\ufffd')))
    .join('/');
}

/** That line on GitHub, at the audited commit. A baseline's file is outside the repository, and has no address. */
export function lineAddress({ url, commit }: RepositoryReport, { file, line, extent }: Place) {
  const isInside = oneLine(file) === file && file.split('/').every((segment) => !/^\.{0,2}$/.test(segment));
  if (!url || !isInside || extent === 'missing-file' || !/^[0-9a-f]+$/.test(commit ?? '')) return undefined;
  return webAddress(`${url}/blob/${commit}/${encodePath(file)}${extent ? '' : `#L${line}`}`);
}
