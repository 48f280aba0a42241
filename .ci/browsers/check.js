// Fails if a style sheet or script needs something that the oldest supported browsers lack.
//
// Use something older, put it inside @supports, or give a fallback just before it. Where doing
// without is fine, say what happens in a comment that starts "Old browsers:", on the line above.

import { readdirSync, readFileSync } from "node:fs";
import { usesInScript } from "./scripts.js";
import { usesInStyles } from "./styles.js";

const STATIC = new URL("../../static/", import.meta.url);
const FINE_ANYWHERE = {
  submitter: "old-browsers.js supplies it",
  requestSubmit: "old-browsers.js supplies it",
  "accent-color": "ticks have the system's colour",
  "color-scheme": "scroll bars stay light",
  "overflow-wrap: anywhere": "the body's break-word applies",
  "scroll-margin-bottom": "a focused field may sit lower",
  "text-wrap": "lines are less even",
  "@media (forced-colors)": "Safari has no such mode",
  "break-after": "a printed heading may end a page",
  cursor: "a touch screen has none",
  resize: "a touch screen cannot",
};

function faultsIn(text, findUses) {
  const lines = text.split("\n");
  const isListed = (name) => Object.hasOwn(FINE_ANYWHERE, name);
  const isExcused = ({ name, line }) =>
    isListed(name) || isListed(name.split(": ")[0]) || lines[line - 2]?.includes("Old browsers:");
  return findUses(text).filter((use) => use.browsers.length && !isExcused(use));
}

// A change in MDN's names would otherwise turn this into a check that cannot fail.
function testItself() {
  const styles = [
    "a { width: 1cqw }",
    "a { --height: 1svh }",
    "a { width: 1px; width: calc(1cqw * var(--n)) }",
    "a { contain: size }",
    "a { color: color-mix(in srgb, red, blue) }",
    "a { display: flex; align-items: end }",
    'a { content: "x" / "" }',
    "a:has(b) {}",
    "a { b { color: red } }",
    "@layer a {}",
    "@media (scripting: none) {}",
    "@media (width > 1px) {}",
    "@media not (pointer: fine) {}",
  ];
  const scripts = ["a.at(-1)", "a.showModal()", "structuredClone(a)", "AbortSignal.timeout(1)", "Object.hasOwn(a, b)", "/(?<=a)b/", "class A { static {} }"];
  const missed = [
    ...styles.filter((it) => !faultsIn(it, usesInStyles).length),
    ...scripts.filter((it) => !faultsIn(it, usesInScript).length),
  ];
  if (missed.length) throw new Error(`The check no longer catches: ${missed.join("  ")}`);
}

testItself();
let count = 0;
for (const [folder, findUses] of [["css", usesInStyles], ["js", usesInScript]]) {
  for (const file of readdirSync(new URL(folder, STATIC)).filter((it) => it.endsWith(`.${folder}`))) {
    const text = readFileSync(new URL(`${folder}/${file}`, STATIC), "utf8");
    for (const { name, line, browsers } of faultsIn(text, findUses)) {
      console.error(`static/${folder}/${file}:${line}: ${name} is too new for ${browsers.join(", ")}`);
      process.exitCode = 1;
    }
    count += 1;
  }
}
console.log(`Checked ${count} style sheets and scripts against the oldest supported browsers.`);
