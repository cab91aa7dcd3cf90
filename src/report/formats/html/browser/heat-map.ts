import { counted, figure } from '../../../../core/text/phrase.ts';
import { PAGE_SIZE } from './page-size.ts';

/** Past this many repositories, a printout has the evidence only of those that the reader opened. */
const MAX_PRINTED_IN_FULL = 100;

interface Row {
  body: HTMLTableSectionElement;
  toggle: HTMLButtonElement;
  name: string;
  words: string;
  tags: string[];
  ranks: number[];
  isOpen: boolean;
}

function rowOf(body: HTMLTableSectionElement): Row {
  const { words = '', tags = '', ranks = '' } = body.dataset;
  const toggle = body.querySelector('button') as HTMLButtonElement;
  const name = toggle.textContent ?? '';
  return { body, toggle, name, words, tags: tags.split(' '), ranks: ranks.split(' ').map(Number), isOpen: false };
}

function renderRow({ body, toggle }: Row, isOpen: boolean): HTMLElement {
  // The text is this page's own markup, escaped when it was written.
  const folded = isOpen && body.querySelector('noscript');
  if (folded) folded.outerHTML = folded.textContent ?? '';
  body.className = isOpen ? 'open' : '';
  toggle.ariaExpanded = String(isOpen);
  return body;
}

/** The table of repositories. Only the visible rows are in the document, so that thousands stay quick. */
export class HeatMap {
  private readonly rows: Row[];
  private readonly headings: HTMLTableCellElement[];
  private matching: Row[] = [];
  private order = (_a: Row, _b: Row): number => 0;
  private limit = PAGE_SIZE;
  private revealed?: Row;
  private isPrinting = false;

  constructor(
    private readonly table: HTMLTableElement,
    private readonly status: HTMLElement,
    private readonly more: HTMLElement,
  ) {
    this.rows = Array.from(table.tBodies, rowOf);
    this.headings = Array.from(table.tHead?.rows[0]?.cells ?? []);
    if (this.rows.length === 1 && this.rows[0]) this.rows[0].isOpen = true;

    this.headings.forEach((heading, column) => {
      heading.addEventListener('click', () => this.sortBy(column));
    });
    table.addEventListener('click', ({ target }) => {
      const line = (target as Element).closest('tr');
      const row = this.rows.find(({ body }) => body.firstElementChild === line);
      if (!row) return;
      row.isOpen = !row.isOpen;
      renderRow(row, row.isOpen);
    });
    more.addEventListener('click', () => {
      const next = this.matching[this.limit];
      this.limit *= 2;
      this.render();
      next?.toggle.focus();
    });
  }

  filter(query: string, tags: string[]): void {
    const terms = query.toLowerCase().split(/\s+/);
    this.matching = this.rows
      .filter((row) => tags.every((tag) => row.tags.includes(tag)) && terms.every((term) => row.words.includes(term)))
      .sort(this.order);
    this.limit = PAGE_SIZE;
    this.revealed = undefined;
    this.render();
  }

  has(anchor: string): boolean {
    return this.rows.some(({ body }) => body.id === anchor);
  }

  reveal(anchor: string): void {
    const row = this.rows.find(({ body }) => body.id === anchor);
    if (!row) return;
    row.isOpen = true;
    this.revealed = row;
    this.render();
    row.body.scrollIntoView();
    row.toggle.focus();
  }

  setPrinting(isPrinting: boolean): void {
    this.isPrinting = isPrinting;
    this.render();
  }

  private sortBy(column: number): void {
    const direction = this.headings[column]?.ariaSort === 'ascending' ? -1 : 1;
    const label = direction === 1 ? 'ascending' : 'descending';
    this.headings.forEach((heading, index) => {
      heading.ariaSort = index === column ? label : null;
    });
    const { compare } = new Intl.Collator('en', { numeric: true });
    const rank = ({ ranks }: Row): number => ranks[column - 1] ?? 0;
    this.order = (a, b) => direction * (column === 0 ? compare(a.name, b.name) : rank(a) - rank(b));
    this.matching.sort(this.order);
    this.render();
  }

  private render(): void {
    const { table, matching, rows, revealed, isPrinting } = this;
    const shown = isPrinting ? matching : matching.slice(0, this.limit);
    if (revealed && !shown.includes(revealed)) shown.unshift(revealed);
    const inFull =
      isPrinting && shown.filter(({ tags }) => !tags.includes('not-applicable')).length <= MAX_PRINTED_IN_FULL;
    const hasEvidence = ({ tags }: Row): boolean => tags.some((tag) => tag.startsWith('rule-'));

    // The heading stays in place, since it may hold the focus.
    while (table.lastChild && table.lastChild !== table.tHead) table.lastChild.remove();
    for (const row of shown) table.append(renderRow(row, row.isOpen || (inFull && hasEvidence(row))));

    const all = counted(rows.length, 'repository', 'repositories');
    const among = matching.length < rows.length ? `${figure(matching.length)} that match, among ${all}` : all;
    const omission = isPrinting && !inFull ? ' Evidence is printed only for the rows that you opened.' : '';
    this.status.textContent =
      matching.length === 0 ? 'No repository matches.' : `Showing ${figure(shown.length)} of ${among}.${omission}`;
    this.more.hidden = shown.length >= matching.length;
  }
}
