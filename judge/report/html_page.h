#pragma once

#include <string_view>

namespace judge {

// The fixed parts of the HTML report.

constexpr std::string_view kPageStart = R"(<!DOCTYPE html>
<html lang=en><meta charset=utf-8><meta name=viewport content="width=device-width">
<meta http-equiv=Content-Security-Policy
      content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<title>judge report</title>
<style>
:root { color-scheme: light dark; --paper: #fff; --ink: #1c2128; --faint: #636c76; --line: #d8dee4;
        --good: #1a7f37; --bad: #cf222e; --pass: #dcf3e1 }
@media (prefers-color-scheme: dark) {
  :root { --paper: #14181d; --ink: #e6edf3; --faint: #9198a1; --line: #343b44;
          --good: #4ac26b; --bad: #ff7b72; --pass: #1b3524 }
}
body { font: 14px/1.45 system-ui, sans-serif; margin: 24px 24px 40vh; background: var(--paper); color: var(--ink) }
h1 { font-size: 22px; margin: 0 } h2 { font-size: 18px; margin: 28px 0 6px }
h3 { grid-column: 1 / -1; font: 12px/20px system-ui, sans-serif; color: var(--faint); margin: 12px 0 0 }
.good { color: var(--good) } .bad { color: var(--bad); font-weight: 600 }
table { border-collapse: collapse; margin-top: 12px } svg { display: block }
th { text-align: left; font-weight: 400; color: var(--faint) }
td, th { padding: 0 14px 0 0; white-space: nowrap; border-bottom: 1px solid var(--line) }
text { font-size: 12px; text-anchor: middle; fill: var(--faint) } circle { fill: var(--good); opacity: .55 }
.rule { stroke: var(--line) } .limit { stroke: var(--ink); stroke-width: 2 }
.cross { stroke: var(--bad); stroke-width: 1.5 }
pre, code, i { font: 13px/18px ui-monospace, monospace } pre { margin: 4px 0; overflow: auto }
.grid { display: grid; grid-template-columns: 22em max-content; gap: 1px 8px; min-width: min-content;
        content-visibility: auto; contain-intrinsic-height: auto calc(32px + var(--rows) * 19px) }
.grid span { font-size: 13px; line-height: 18px; overflow: hidden; white-space: nowrap; text-overflow: ellipsis }
code { justify-self: start; white-space: pre; cursor: pointer }
i { display: inline-block; letter-spacing: 3px; text-indent: 1.5px; margin-right: -1.5px; color: #fff }
.AC { background: var(--pass); color: var(--good) } .WA { background: #cf222e } .TLE { background: #9a6700 }
.RTE { background: #8250df } .MLE { background: #0969da } .OLE { background: #bf3989 }
.JE { background: #000 } .UNCHECKED { background: #636c76 }
aside { position: fixed; inset: auto 0 0; max-height: 38vh; overflow: auto; padding: 8px 24px;
        background: var(--paper); border-top: 2px solid var(--ink) }
aside a { float: right }
</style>
)";

constexpr std::string_view kLegend = R"(<p><i class=AC>.</i> accepted &ensp; <i class=WA>W</i> wrong answer &ensp;
<i class=TLE>T</i> time limit &ensp; <i class=MLE>M</i> memory limit &ensp; <i class=OLE>O</i> output limit &ensp;
<i class=RTE>R</i> run-time error &ensp; <i class=JE>J</i> judge error &ensp; <i class=UNCHECKED>?</i> no answer &ensp;
<i class=skipped>-</i> skipped.
&ensp; Click a cell to see its case; the arrow keys step from failure to failure.</p>
)";

constexpr std::string_view kPageEnd =
    R"page(<aside hidden aria-live=polite><a href=#none>close</a><b></b><pre></pre></aside>
<script>
const rows = JSON.parse(document.getElementById('data').textContent);
const panel = document.querySelector('aside');
const chosen = () => (/^#r(\d+)c(\d+)$/.exec(location.hash) || [0, -1, -1]).slice(1).map(Number);
function show() {
  const [row, index] = chosen();
  const result = rows[row] && rows[row][1][index];
  panel.hidden = !result;
  if (!result) return;
  panel.querySelector('b').textContent = `${result[1]}: ${rows[row][0]} on ${result[0]} (${result[2]})`;
  panel.querySelector('pre').textContent = result[3] || '';
}
function cellAt(event) {
  const cells = event.target.closest('code');
  if (!cells) return null;
  const box = cells.getBoundingClientRect();
  const count = cells.textContent.length;
  const column = Math.min(count - 1, Math.floor((event.clientX - box.left) / box.width * count));
  return {cells, row: Number(cells.dataset.row), index: Number(cells.dataset.first) + Math.max(0, column)};
}
addEventListener('click', event => {
  const cell = cellAt(event);
  if (cell) location.hash = `r${cell.row}c${cell.index}`;
});
addEventListener('mousemove', event => {
  const cell = cellAt(event);
  if (cell) cell.cells.title = rows[cell.row][1][cell.index][0];
});
addEventListener('keydown', event => {
  if (event.key === 'Escape') location.hash = 'none';
  const step = {ArrowLeft: -1, ArrowRight: 1}[event.key];
  let [row, index] = chosen();
  if (!step || !rows[row]) return;
  const cases = rows[row][1];
  do index += step; while (cases[index] && ['AC', 'skipped'].includes(cases[index][1]));
  if (cases[index]) location.hash = `r${row}c${index}`;
});
addEventListener('hashchange', show);
show();
</script>
)page";

}  // namespace judge
