// The features that a style sheet uses, outside @supports and with no fallback just before them.

import { parse, walk } from "css-tree";
import { featuresIn, lacking, lackingAll, mdn } from "./support.js";

const { properties, selectors, types, "at-rules": atRules } = mdn.css;
const ALL_TYPES = [...featuresIn(types)];
// MDN lists these units by family.
const UNIT_FAMILIES = [
  [/^cq/, "container_query_length_units"],
  [/^sv/, "viewport_percentage_units_small"],
  [/^lv/, "viewport_percentage_units_large"],
  [/^dv/, "viewport_percentage_units_dynamic"],
];

export function usesInStyles(text) {
  const uses = [];
  walk(parse(text, { positions: true, parseCustomProperty: true }), function (node, item) {
    if (node.name === "supports" || (node.type === "Declaration" && hasFallback(node, item))) return walk.skip;
    for (const [name, browsers] of featuresOf(node, this)) {
      const place = node.loc ?? (this.declaration ?? this.rule ?? this.atrule).loc;
      uses.push({ name, browsers, line: place.start.line });
    }
  });
  return uses;
}

// A browser finds out too late that a value with var() is no good, and then uses neither value.
function hasFallback({ property, value }, item) {
  const earlier = item?.prev?.data.property;
  if (earlier === `-webkit-${property}`) return true;
  return earlier === property && !property.startsWith("--") && !JSON.stringify(value).includes('"name":"var"');
}

function* featuresOf(node, { declaration, rule, block }) {
  const { type, name } = node;
  if (type === "Declaration") {
    yield [node.property, lacking(properties[node.property])];
  } else if (type === "Identifier" && declaration) {
    const property = properties[declaration.property];
    // In a grid, start and end have always worked. MDN's dates for them are for flex layout.
    const isAlignment = /^(start|end)$/.test(name);
    const inFlex = property?.context_flex?.[`${name}_in_flex`] ?? property?.[name];
    yield [`${declaration.property}: ${name}`, lacking(isAlignment ? isFlex(block) && inFlex : property?.[name])];
  } else if (type === "Operator" && node.value === "/" && declaration?.property === "content") {
    yield ["content with alternative text", lacking(properties.content.alt_text)];
  } else if (type === "Dimension") {
    const family = UNIT_FAMILIES.find(([pattern]) => pattern.test(node.unit))?.[1];
    yield [node.unit, lacking(types.length[family ?? node.unit])];
  } else if (type === "Function") {
    yield [`${name}()`, lackingAll(ALL_TYPES.filter(([key]) => key === name).map(([, it]) => it))];
  } else if (type === "PseudoClassSelector" || type === "PseudoElementSelector") {
    if (!name.startsWith("-")) yield [`:${name}`, lacking(selectors[name])];
  } else if (type === "Nth" && node.selector) {
    yield ["nth-child(of)", lacking(selectors["nth-child"].of_syntax)];
  } else if (type === "NestingSelector" || (rule && (type === "Rule" || type === "Raw"))) {
    yield ["nesting", lacking(selectors.nesting)];
  } else if (type === "Atrule") {
    yield [`@${name}`, lacking(atRules[name])];
  } else if (type === "Feature") {
    yield [`@media (${name})`, lacking(atRules.media[name.replace(/^(min|max)-/, "")])];
  } else if (type === "FeatureRange") {
    yield ["@media with < or >", lacking(atRules.media.range_syntax)];
  } else if (type === "Condition" && node.children.some((it) => /^(not|or)$/.test(it.name))) {
    // MDN lists only "or". A bare "not" came with it; before, it had to be "not all and".
    yield ['@media with "or", or "not" without "all and"', lacking(atRules.media.or_syntax)];
  }
}

const isFlex = (block) =>
  block?.children.some(({ property, value }) => property === "display" && /flex/.test(value.children.first.name));
