import { counted, figure } from '../../../../core/text/phrase.ts';
import { HeatMap, type Row } from './heat-map.ts';
import { FACETS, PAGE_SIZE, type PageData } from './page-data.ts';
import { searchFor } from './search.ts';
import { selectRows } from './selection.ts';
import { CONTROLS, hashOf, type View, viewOf } from './view.ts';

function element<Type extends HTMLElement>(id: string): Type {
  return document.getElementById(id) as Type;
}

const data: PageData = JSON.parse(element('data').textContent ?? '');
const heatMap = new HeatMap(element('heat-map'), data);
const form = element<HTMLFormElement>('view');
const controlOf = (name: string) => form.elements.namedItem(name) as HTMLInputElement | HTMLSelectElement | null;
const EVERYTHING = viewOf('');

let view = EVERYTHING;

function render(limit = view.rows): void {
  const search = view.q.trim() ? searchFor(view.q, data) : undefined;
  const matching = selectRows(heatMap.rows, view, search);
  element('more').hidden = !heatMap.render(matching, view, limit);
  for (const name of CONTROLS) {
    const control = controlOf(name);
    if (control && control.value !== view[name]) control.value = view[name];
  }

  const filters = [...FACETS.filter((facet) => view[facet]).map(describeFilter), ...(search ? [search.meaning] : [])];
  const [all, shown] = [counted(heatMap.rows.length, 'repository', 'repositories'), heatMap.shownRows.length];
  const among = filters.length > 0 ? `${figure(matching.length)} of ${all} match: ${filters.join('; ')}` : all;
  element('shown').textContent = `${among}.${shown < matching.length ? ` Showing ${figure(shown)}.` : ''}`;
  element('clear').hidden = filters.length === 0;
  element('filtered').textContent =
    filters.length > 0 ? `The table of repositories is filtered. ${among}. The other sections cover them all.` : '';
}

/** An address from another report may hold a value that this one's menu lacks. */
function describeFilter(facet: (typeof FACETS)[number]): string {
  const option = (controlOf(facet) as HTMLSelectElement | null)?.selectedOptions[0];
  return `${facet} “${option?.dataset.label ?? view[facet]}”`;
}

/** A `step` is one that Back undoes. Typing and opening rows would fill the history. */
function change(changes: Partial<View>, { isStep = true, update = (): void => render() } = {}): void {
  const before = hashOf(view);
  view = { ...view, ...changes };
  update();
  if (hashOf(view) !== before) history[isStep ? 'pushState' : 'replaceState'](null, '', hashOf(view));
}

function setOpen(open: string[]): void {
  change({ open }, { isStep: false, update: () => heatMap.showOpen(view) });
}

/** A link to one repository is its anchor, which also works with no script. */
function rowNamedBy(hash: string): Row | undefined {
  return heatMap.rows.find(({ body }) => `#${body.id}` === hash);
}

function viewAt(hash: string): View {
  const row = rowNamedBy(hash) ?? (heatMap.rows.length === 1 && !hash.includes('=') ? heatMap.rows[0] : undefined);
  return row ? { ...EVERYTHING, open: [row.name] } : viewOf(hash);
}

function scrollToView(hash: string): void {
  const [only, ...others] = heatMap.shownRows.filter(({ name }) => view.open.includes(name));
  if (rowNamedBy(hash)) only?.body.querySelector('button')?.focus();
  const isAboutOneRow = only && others.length === 0 && hashOf(view) === hashOf({ open: view.open });
  (isAboutOneRow ? only.body : element('repositories')).scrollIntoView();
}

function readAddress(): void {
  view = viewAt(location.hash);
  render();
}

function followLink(event: MouseEvent, { hash }: HTMLAnchorElement): void {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  const section = document.getElementById(hash.slice(1));
  if (section?.matches('section')) {
    section.focus({ preventScroll: true });
    section.scrollIntoView();
  } else {
    change(viewAt(hash));
    scrollToView(hash);
  }
}

document.addEventListener('click', (event) => {
  const target = event.target as Element;
  const link = target.closest<HTMLAnchorElement>('a[href^="#"]');
  const column = target.closest<HTMLElement>('[data-column]')?.dataset.column;
  const name = heatMap.rowAt(target)?.name;
  if (link) followLink(event, link);
  else if (column) change({ sort: view.sort === column ? `-${column}` : column });
  else if (name !== undefined) {
    setOpen(view.open.includes(name) ? view.open.filter((each) => each !== name) : [...view.open, name]);
  }
});

form.addEventListener('submit', (event) => event.preventDefault());
form.addEventListener('input', ({ target }) => {
  const { name, value } = target as HTMLInputElement;
  change({ [name]: value, rows: PAGE_SIZE }, { isStep: name !== 'q' || view.q === '' });
});
element('clear').addEventListener('click', () => change({ ...EVERYTHING, sort: view.sort, group: view.group }));
element('open-all').addEventListener('click', () => setOpen(heatMap.shownRows.map(({ name }) => name)));
element('close-all').addEventListener('click', () => setOpen([]));
element('more').addEventListener('click', () => {
  const before = new Set(heatMap.shownRows);
  change({ rows: view.rows * 2 }, { isStep: false });
  const next = heatMap.shownRows.find((row) => !before.has(row));
  next?.body.querySelector('button')?.focus();
});

document.addEventListener('keydown', (event) => {
  if (event.key !== '/' || event.target === controlOf('q') || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  controlOf('q')?.focus();
});

const theme = element<HTMLSelectElement>('theme');
theme.addEventListener('input', () => {
  document.documentElement.dataset.theme = theme.value;
});

element('print').addEventListener('click', () => window.print());
window.addEventListener('beforeprint', () => {
  for (const fold of document.querySelectorAll<HTMLDetailsElement>('.in-full details')) fold.open = true;
  render(Number.POSITIVE_INFINITY);
});
window.addEventListener('afterprint', () => render());
window.addEventListener('popstate', readAddress);

readAddress();
// After a reload or Back, the browser restores the place itself.
const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
const namesView = location.hash.includes('=') || rowNamedBy(location.hash);
if (arrival?.type === 'navigate' && namesView) scrollToView(location.hash);
