import { counted, figure } from '../../../../core/text/phrase.ts';
import type { PageData, RowData } from './page-data.ts';
import { countWith, type Group, groupRows, sortOf } from './selection.ts';
import { hashOf, type View } from './view.ts';

export interface Row extends RowData {
  body: HTMLTableSectionElement;
}

/** The table of repositories. Only the visible rows are in the document, so that thousands stay quick. */
export class HeatMap {
  readonly rows: Row[];
  /** The row of each body in the table. One that is in several groups has copies. */
  private shown = new Map<Element, Row>();

  constructor(
    private readonly table: HTMLTableElement,
    private readonly data: PageData,
  ) {
    const bodies = [...table.tBodies];
    this.rows = data.rows.map((row, index) => ({ ...row, body: bodies[index] as HTMLTableSectionElement }));
  }

  /** The row whose first line holds an element. */
  rowAt(element: Element): Row | undefined {
    const line = element.closest('tr');
    return line && !line.previousElementSibling ? this.shown.get(line.parentElement as Element) : undefined;
  }

  get shownRows(): Row[] {
    return [...new Set(this.shown.values())];
  }

  /** Shows the first `limit` of the rows, and any that is open. Says whether some are left out. */
  render(rows: Row[], view: View, limit: number): boolean {
    const { table } = this;
    const facet = view.group === 'team' || view.group === 'topic' ? view.group : undefined;
    const open = new Set(view.open);
    const placed = new Set<Row>();
    this.shown = new Map();
    // The heading stays in place, since it may hold the focus.
    while (table.lastChild && table.lastChild !== table.tHead) table.lastChild.remove();

    let count = 0;
    for (const group of facet ? groupRows(rows, facet) : [{ rows }]) {
      if (facet) table.append(this.headingOf(group, facet, view));
      for (const row of group.rows.filter(({ name }) => ++count <= limit || open.has(name))) {
        const body = placed.has(row) ? copyOf(row.body) : row.body;
        placed.add(row);
        this.shown.set(body, row);
        table.append(body);
      }
    }
    this.showOpen(view);
    this.markSort(view);
    return count > this.shown.size;
  }

  showOpen({ open }: View): void {
    const names = new Set(open);
    for (const [body, { name }] of this.shown) {
      const isOpen = names.has(name);
      // The text is this page's own markup, escaped when it was written.
      const folded = isOpen && body.querySelector('noscript');
      if (folded) folded.outerHTML = folded.textContent ?? '';
      body.className = isOpen ? 'open' : '';
      (body.querySelector('button') as HTMLButtonElement).ariaExpanded = String(isOpen);
    }
  }

  private markSort(view: View): void {
    const [column, direction] = sortOf(view);
    const order = direction === 1 ? 'ascending' : 'descending';
    for (const heading of this.table.tHead?.querySelectorAll('th') ?? []) {
      heading.ariaSort = heading.dataset.column === column ? order : null;
    }
  }

  private headingOf({ name, rows }: Group<Row>, facet: 'team' | 'topic', view: View): HTMLElement {
    const body = Object.assign(document.createElement('tbody'), { className: 'group' });
    const colSpan = this.table.tHead?.rows[0]?.cells.length;
    const cell = Object.assign(document.createElement('th'), { colSpan, scope: 'rowgroup' });
    const title = Object.assign(document.createElement(name ? 'a' : 'b'), { textContent: name ?? `No ${facet}` });
    if (name) title.setAttribute('href', hashOf({ ...view, [facet]: name }));
    const counts = this.data.statuses.flatMap(([words, key]) =>
      countWith(key, rows) > 0 ? `${figure(countWith(key, rows))} ${words}` : [],
    );
    cell.append(title, ` ${counted(rows.length, 'repository', 'repositories')}: ${counts.join(', ')}`);
    body.insertRow().append(cell);
    return body;
  }
}

function copyOf(body: HTMLTableSectionElement): HTMLTableSectionElement {
  const copy = body.cloneNode(true) as HTMLTableSectionElement;
  copy.removeAttribute('id');
  return copy;
}
