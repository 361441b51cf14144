// These ESLint rules hold the page to the oldest browsers that it supports, by MDN's data. The
// ready-made plugins know no instance methods and no `gap` in a flex box, which is what broke.

import data from "@mdn/browser-compat-data" with { type: "json" };

const OLDEST = { safari: 14, safari_ios: 14, chrome: 86 };

/** An old browser skips these properties, and loses only polish. */
const DISPENSABLE = [
  "accent-color",
  "cursor",
  "forced-color-adjust",
  "scrollbar-width",
  "-webkit-tap-highlight-color",
];
const OLD_UNITS = /^(px|r?em|ch|v[wh]|vmin|vmax|[cm]m|pt|fr|m?s|deg|turn)$/;
const NEW_SELECTOR = /:(is|has|where)\(|:not\((?:\[[^\]]*\]|[^)[])*[, >+~]/;
const INTERFACES = { ...data.api, ...data.javascript.builtins };
/** The page can get hold of no other object whose methods it could call. */
const OLD_INTERFACES = Object.values({ ...INTERFACES, ...INTERFACES.Intl }).filter(
  (it) => !isTooNew(it),
);
const INSTANCES = { document: "Document", navigator: "Navigator", window: "Window" };

/** Tells whether MDN knows a feature, and one of the oldest browsers lacks it. */
function isTooNew(feature) {
  const isIn = (browser) =>
    [feature.__compat.support[browser]]
      .flat()
      .some(
        (it) =>
          !(it.prefix || it.alternative_name || it.flags) &&
          parseFloat(`${it.version_added}`.replace("≤", "")) <= OLDEST[browser],
      );
  return Boolean(feature?.__compat) && !Object.keys(OLDEST).every(isIn);
}

/** Tells whether a name that may belong to any of `owners` is too new in all that have it. */
function isTooNewInAll(owners, name) {
  const features = owners
    .flatMap((it) => [it[name], it[`${name}_static`]])
    .filter((it) => it?.__compat);
  return features.length > 0 && features.every(isTooNew);
}

const reporter = (context) => (node, what) =>
  context.report({ node, message: `Safari 14 or Chrome 86 lacks ${what}.` });

/** Checks globals, their members, and calls of methods. `ecmaVersion` checks the syntax. */
function scripts(context) {
  const report = reporter(context);
  return {
    "Program:exit"(program) {
      const { through, variables } = context.sourceCode.getScope(program);
      for (const { identifier } of [...through, ...variables.flatMap((it) => it.references)]) {
        const { name, parent } = identifier;
        const member = parent.object === identifier && parent.property.name;
        const owner = INTERFACES[INSTANCES[name] ?? name];
        if (isTooNew(INTERFACES[name] ?? data.api.Window[name])) report(identifier, name);
        else if (isTooNew(owner?.[`${member}_static`] ?? owner?.[member])) {
          report(parent, `${name}.${member}`);
        }
      }
    },
    "CallExpression > MemberExpression.callee"({ property }) {
      if (isTooNewInAll(OLD_INTERFACES, property.name)) report(property, property.name);
    },
    "CallExpression[callee.property.name=/^(querySelector|closest|matches)/]"(call) {
      const selector = context.sourceCode.getText(call.arguments[0]);
      if (NEW_SELECTOR.test(selector)) report(call, "this selector");
    },
    "Literal[regex.pattern=/\\(\\?<[=!]/]": (node) => report(node, "lookbehind"),
    "Property[key.name=/^(dateStyle|timeStyle|signDisplay|unitDisplay)$/]": (node) =>
      report(node, node.key.name),
  };
}

/** Lists what is too new in a declaration. */
function newParts(property, value) {
  const feature = data.css.properties[property];
  const { types } = data.css;
  const matches = (pattern) => [...value.matchAll(pattern)].map((match) => match[1]);
  return [
    ...(isTooNew(feature) ? [property] : []),
    ...matches(/([a-z-]+)/g).filter((word) => isTooNew(feature?.[word])),
    ...matches(/([a-z-]+)\(/g).filter((it) => isTooNewInAll([types, ...Object.values(types)], it)),
    ...matches(/(?<![#\w-])-?[\d.]+([a-z]+)/g).filter((unit) => !OLD_UNITS.test(unit)),
  ];
}

/**
 * Checks style sheets. Something new is allowed inside `@supports`, and after a fallback: the same
 * property with an older value, or with the prefix `-webkit-`.
 */
function styles(context) {
  const { sourceCode } = context;
  const report = reporter(context);
  const isGuarded = (node) => sourceCode.getAncestors(node).some((it) => it.name === "supports");
  return {
    Rule(rule) {
      if (isGuarded(rule)) return;
      const selectors = sourceCode.getText(rule.prelude);
      if (NEW_SELECTOR.test(selectors)) report(rule.prelude, "this selector");
      // A browser drops the whole rule, which is harmless only if all of it is about the focus.
      const isAboutFocus = selectors.split(",").every((it) => it.includes(":focus-visible"));
      for (const [, name] of selectors.matchAll(/:([a-z-]+)/g)) {
        if (isTooNew(data.css.selectors[name]) && !isAboutFocus) report(rule.prelude, `:${name}`);
      }
      const earlier = {};
      for (const node of rule.block.children) {
        if (node.type !== "Declaration") return report(node, "nested rules");
        const { property } = node;
        const value = sourceCode.getText(node.value).trim();
        const hasFallback = property in earlier || `-webkit-${property}` in earlier;
        if (!hasFallback && !DISPENSABLE.includes(property)) {
          newParts(property, value).forEach((part) => report(node, part));
        }
        const isGrid = earlier.display === "grid" || /^place-|^justify-(items|self)/.test(property);
        if (/^(align|justify)-/.test(property) && /^(start|end)$/.test(value) && !isGrid) {
          report(node, `${value} in a flex box: write flex-${value}`);
        }
        const hasMargins = sourceCode.text.includes(`  ${selectors} > `);
        if (/gap$/.test(property) && /flex$/.test(earlier.display) && !hasMargins) {
          report(node, "gap in a flex box: use .row, .stack or margins");
        }
        earlier[property] = value;
      }
    },
    Atrule(node) {
      if (/^(container|layer|property|scope|starting-style)$/.test(node.name)) {
        report(node, `@${node.name}`);
      }
    },
    FeatureRange: (node) => report(node, "ranges in a media query"),
  };
}

export default { rules: { scripts: { create: scripts }, styles: { create: styles } } };
