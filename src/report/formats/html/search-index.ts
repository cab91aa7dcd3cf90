// What a search of the page looks at.

import { CATALOGUE } from '../../../catalogue/catalogue.ts';
import { getsThrough } from '../../../core/call.ts';
import type { EvidenceEntry } from '../../../core/finding.ts';
import { type Phrase, plainPhrase } from '../../../core/text/phrase.ts';
import { oneLine } from '../../../core/text/plain.ts';
import { letsThrough } from '../../model/queries.ts';
import type { RepositoryReport } from '../../model/schema.ts';
import { callId, readVerdicts } from '../../model/verdicts.ts';
import { describeFixed, describeStatus } from '../summary.ts';
import { describeCalls, describeInput, describeSeverity, describeWaiver, STATUS_WORDS } from '../wording.ts';
import { type PageData, type RowData, searchable } from './browser/page-data.ts';

export class SearchIndex {
  readonly #positions = new Map<string, number>();
  readonly #calls = new Set<number>();
  /** No finding lists the calls of a guard that is off, but the verdicts have them. */
  readonly #catalogue = new Map(
    CATALOGUE.flatMap(({ core, spellings }) => [...core, ...spellings]).map((call) => [
      callId(call),
      this.#addCall({ call, runs: [] }),
    ]),
  );

  add(repository: RepositoryReport): Pick<RowData, 'texts' | 'notStopped'> {
    const recorded = (repository.verdicts ?? []).flatMap(({ calls }) => [...readVerdicts(calls)]);
    const notStopped = new Set([
      ...repository.findings.flatMap(letsThrough).map((entry) => this.#addCall(entry)),
      ...recorded.flatMap(([id, verdict]) => (getsThrough(verdict) ? (this.#catalogue.get(id) ?? []) : [])),
    ]);
    const texts = new Set([...textsOf(repository).map((text) => this.#addText(text)), ...notStopped]);
    return { texts: [...texts], notStopped: [...notStopped] };
  }

  get data(): Omit<PageData, 'rows'> {
    return {
      texts: [...this.#positions.keys()].map((text) => searchable(oneLine(text))),
      calls: [...this.#calls],
      statuses: Object.entries(STATUS_WORDS).map(([key, words]) => [words, key]),
    };
  }

  #addText(text: string): number {
    const key = text.toLowerCase();
    if (!this.#positions.has(key)) this.#positions.set(key, this.#positions.size);
    return this.#positions.get(key) as number;
  }

  #addCall(entry: EvidenceEntry): number {
    const position = this.#addText(plainPhrase(describeInput(entry)));
    this.#calls.add(position);
    return position;
  }
}

function textsOf(repository: RepositoryReport): string[] {
  const { name, renamedFrom, contact, owners = [], topics = [], status, statusChange, change } = repository;
  const { findings, guards, hooks, waivers, restsOnBaseline } = repository;
  const phrases: Phrase[] = [
    ...waivers.map(describeWaiver),
    ...(change?.mended ?? []).map(describeFixed),
    ...findings.flatMap(describeCalls).map(({ text }) => text),
  ];
  return [
    ...[name, renamedFrom, contact, ...owners, ...topics, STATUS_WORDS[status], describeStatus(repository)],
    ...(statusChange?.causes ?? []),
    restsOnBaseline && 'rests on the baseline',
    ...guards.flatMap(({ id, level, status }) => (level === 'off' ? [] : `${id} ${status}`)),
    ...hooks.map((hook) => hook.name),
    ...waivers.map(({ state }) => `${state} waiver`),
    ...findings.flatMap((each) => [each.rule, describeSeverity(each), each.file, each.message, each.repair]),
    ...phrases.map(plainPhrase),
  ].filter((text) => text !== undefined);
}
