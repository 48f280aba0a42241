// The features that a script uses. Types are unknown here, so `anything.name` counts as missing
// only if every built-in member of that name is.

import { parse } from "acorn";
import { full } from "acorn-walk";
import { lacking, lackingAll, mdn } from "./support.js";

const { builtins, classes, regular_expressions: patterns } = mdn.javascript;
const GLOBALS = { ...mdn.api, ...builtins };
const OWNERS = Object.values(GLOBALS);

// Syntax later than 2022 throws. Of 2022's own, the parts that came late are listed below.
export function usesInScript(text) {
  const uses = [];
  full(parse(text, { ecmaVersion: 2022, sourceType: "module", locations: true }), (node) => {
    for (const [name, browsers] of featuresOf(node)) uses.push({ name, browsers, line: node.loc.end.line });
  });
  return uses;
}

function* featuresOf(node) {
  if (node.type === "Identifier") {
    yield [node.name, lacking(Object.hasOwn(GLOBALS, node.name) ? GLOBALS[node.name] : mdn.api.Window[node.name])];
  } else if (node.type === "MemberExpression" && !node.computed && node.property.type === "Identifier" && !isDataset(node.object)) {
    yield member(node.property.name, node.object.name);
  } else if (node.type === "ObjectPattern") {
    for (const { key } of node.properties) if (key) yield member(key.name);
  } else if (node.type === "StaticBlock") {
    yield ["static {}", lacking(classes.static.initialization_blocks)];
  } else if (node.regex && /\(\?<[=!]/.test(node.regex.pattern)) {
    yield ["lookbehind", lacking(patterns.lookbehind_assertion)];
  } else if (node.type === "BinaryExpression" && node.left.type === "PrivateIdentifier") {
    yield ["#name in", lacking(classes.private_class_fields_in)];
  }
}

function member(name, ownerName) {
  const owner = GLOBALS[ownerName];
  const known = owner?.[`${name}_static`] ?? owner?.[name];
  return [name, known ? lacking(known) : lackingAll(OWNERS.map((it) => it[name]).filter((it) => it?.__compat))];
}

const isDataset = (node) => (node.property ?? node).name === "dataset";
