import { HeatMap } from './heat-map.ts';

function element<Type extends HTMLElement>(id: string): Type {
  return document.getElementById(id) as Type;
}

const search = element<HTMLInputElement>('search');
const menus = [...document.querySelectorAll<HTMLSelectElement>('select.filter')];
const heatMap = new HeatMap(element('heat-map'), element('shown'), element('more'));

function applyFilters(): void {
  heatMap.filter(search.value, menus.map(({ value }) => value).filter(Boolean));
}

/** Clears the search and every filter but the one given. */
function showOnly(tag = ''): void {
  search.value = '';
  for (const menu of menus) menu.value = [...menu.options].some(({ value }) => value === tag) ? tag : '';
  applyFilters();
}

function reveal(anchor: string): void {
  if (!heatMap.has(anchor)) return;
  showOnly();
  heatMap.reveal(anchor);
}

for (const control of [search, ...menus]) control.addEventListener('input', applyFilters);

document.addEventListener('click', ({ target }) => {
  const link = (target as Element).closest<HTMLAnchorElement>('a[href^="#"]');
  if (link?.dataset.filter) showOnly(link.dataset.filter);
  else if (link) reveal(link.hash.slice(1));
});

document.addEventListener('keydown', (event) => {
  if (event.key !== '/' || event.target === search || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  search.focus();
});

const theme = element<HTMLSelectElement>('theme');
theme.addEventListener('input', () => {
  document.documentElement.dataset.theme = theme.value;
});
element('print').addEventListener('click', () => window.print());
window.addEventListener('beforeprint', () => heatMap.setPrinting(true));
window.addEventListener('afterprint', () => heatMap.setPrinting(false));
window.addEventListener('hashchange', () => reveal(location.hash.slice(1)));

applyFilters();
reveal(location.hash.slice(1));
