#include "preview/page/page_parts.h"

namespace kiln {

std::string_view page_style() {
  return R"css(
:root { color-scheme: dark; --page: #121318; --card: #1b1d25; --line: #2c2f3b; --text: #e9eaf0;
  --soft: #9a9fb2; --link: #8fc1ff; --fire: #ff9d4a; --hue: 0; }
* { box-sizing: border-box; }
[hidden] { display: none !important; }
body { margin: 0 auto; max-width: 1480px; padding: 36px 32px 64px; background: var(--page);
  color: var(--text); font: 14px/1.45 system-ui, sans-serif; overflow-wrap: anywhere; }
a { color: var(--link); text-decoration: none; }
a:hover { text-decoration: underline; }
h1, h2, h3, p, ul, dl, dd { margin: 0; padding: 0; }
ul { list-style: none; }
small, dt { color: var(--soft); font-size: 12px; font-weight: 400; }
.brand { color: var(--fire); font-size: 12px; font-weight: 700; letter-spacing: .14em; }
h1 { font-size: 32px; letter-spacing: -.02em; }
header > p:last-child, .facts { color: var(--soft); }

.pack { margin-top: 22px; padding: 18px 20px; background: var(--card); border-radius: 12px;
  border: 1px solid var(--line); }
.pack h2 { font-size: 16px; }
.pack h2 small { margin-left: 8px; font-size: 13px; }
.shares { display: flex; gap: 2px; height: 18px; margin: 12px 0 14px; border-radius: 5px;
  overflow: hidden; }
.shares i { min-width: 2px; flex-basis: 0; }
.shares i, .dot, .meter i { background: hsl(var(--hue) 70% 63%); }
.shares .rest, .dot.rest { background: #4a4f61; }
.legend { display: grid; grid-template-columns: repeat(auto-fill, minmax(290px, 1fr)); gap: 4px 36px; }
.legend li { display: flex; align-items: baseline; gap: 8px; }
.legend span { margin-left: auto; white-space: nowrap; font-variant-numeric: tabular-nums; }
.legend span small { display: inline-block; width: 50px; text-align: right; }
.dot { display: inline-block; flex: none; width: 9px; height: 9px; border-radius: 50%; }

form { position: sticky; top: 0; z-index: 1; display: flex; flex-wrap: wrap; align-items: center;
  gap: 10px; margin-top: 10px; padding: 14px 0; background: var(--page); }
input[type=search], select { height: 36px; max-width: 100%; padding: 0 12px; border-radius: 8px;
  border: 1px solid var(--line); background: var(--card); color: inherit; font: inherit; }
input[type=search] { flex: 1 1 170px; }
label, output { color: var(--soft); white-space: nowrap; }
output { margin-left: auto; min-width: 70px; text-align: right; }

main { display: grid; grid-template-columns: repeat(auto-fill, minmax(250px, 1fr)); gap: 16px;
  margin-top: 4px; }
article { background: var(--card); border: 1px solid var(--line); border-radius: 12px;
  overflow: hidden; scroll-margin-top: 90px; content-visibility: auto;
  contain-intrinsic-size: auto 360px; }
article:target { border-color: var(--fire); box-shadow: 0 0 0 2px var(--fire); }
article img, .blank { display: block; width: 100%; height: auto; aspect-ratio: 4 / 3; }
.blank { display: grid; place-content: center; padding: 16px; overflow: hidden; font-size: 12px;
  text-align: center; color: var(--soft); background: hsl(var(--hue) 16% 14%); }
.meter { height: 3px; background: var(--line); }
.meter i { display: block; height: 100%; min-width: 2px; }
.about { padding: 11px 14px 14px; }
.title { display: flex; justify-content: space-between; align-items: baseline; gap: 10px; }
.title h3 { font-size: 15px; }
.title span { white-space: nowrap; font-variant-numeric: tabular-nums; }
.type { color: hsl(var(--hue) 70% 72%); font-size: 12px; }
.figures { display: flex; flex-wrap: wrap; gap: 4px; margin-top: 8px; }
.figures li { padding: 1px 7px; border-radius: 5px; background: #262935; font-size: 12px; }
dl { display: grid; grid-template-columns: max-content 1fr; align-items: baseline; gap: 3px 10px;
  margin-top: 9px; font-size: 13px; }
summary { color: var(--soft); cursor: pointer; }
@media (max-width: 600px) { body { padding: 20px 14px; } form { position: static; } }
)css";
}

std::string_view page_script() {
  return R"js(
const form = document.querySelector('form');
const main = document.querySelector('main');
const cards = [...main.children].map(element => ({
  element, ...element.dataset,
  id: element.querySelector('h3').textContent,
  words: [...element.querySelectorAll('h3, .type, .file')]
    .map(part => part.textContent).join(' ').toLowerCase(),
}));
const orders = {
  size: (a, b) => b.bytes - a.bytes,
  id: (a, b) => a.id.localeCompare(b.id, undefined, {numeric: true}),
  users: (a, b) => b.users - a.users,
};

function filter() {
  const words = form.words.value.toLowerCase().split(/\s+/);
  let shown = 0;
  for (const card of cards) {
    const matches = words.every(word => card.words.includes(word)) &&
      ['', card.type].includes(form.type.value) && ['', card.pack].includes(form.pack.value) &&
      !(form.unused.checked && card.users > 0);
    card.element.hidden = !matches;
    shown += matches;
  }
  form.shown.value = `${shown} of ${cards.length}`;
}

function sort() {
  const sorted = document.createDocumentFragment();
  for (const card of [...cards].sort(orders[form.order.value])) sorted.append(card.element);
  main.append(sorted);
}

form.addEventListener('input', event => event.target === form.order ? sort() : filter());
form.addEventListener('submit', event => event.preventDefault());
// A link must lead somewhere, also when the filter hides its card.
main.addEventListener('click', event => {
  const link = event.target.closest('a');
  if (link && document.getElementById(link.hash.slice(1)).hidden) {
    form.words.value = form.type.value = form.pack.value = '';
    form.unused.checked = false;
    filter();
  }
});
form.hidden = false;
if (form.pack.length > 2) sort();
filter();
)js";
}

}  // namespace kiln
