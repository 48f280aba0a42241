// What the oldest supported browsers have, by MDN's compatibility data.

import { createRequire } from "node:module";

export const mdn = createRequire(import.meta.url)("@mdn/browser-compat-data");

const OLDEST = { safari: 15, safari_ios: 15, firefox: 91, chrome: 93 };

// The browsers that lack a feature. One that MDN does not list is lacked by none.
export function lacking(feature) {
  const support = feature?.__compat?.support;
  if (!support) return [];
  return Object.keys(OLDEST).filter((browser) => ![support[browser]].flat().some((it) => has(it, OLDEST[browser])));
}

function has({ version_added, version_removed, flags, prefix, alternative_name }, version) {
  const number = (text) => parseFloat(String(text).replace("≤", ""));
  const isPlain = !flags && !prefix && !alternative_name;
  return isPlain && number(version_added) <= version && !(number(version_removed) <= version);
}

// Each feature under `tree`, at any depth, as [name, feature].
export function* featuresIn(tree) {
  for (const [name, feature] of Object.entries(tree)) {
    if (name === "__compat") continue;
    yield [name, feature];
    yield* featuresIn(feature);
  }
}

// For a name that several features share: the browsers that lack every one of them.
export function lackingAll(features) {
  return features.length ? features.map(lacking).reduce((a, b) => a.filter((it) => b.includes(it))) : [];
}
