// `make lint-scripts` runs ESLint with this file, from the project's root.
import css from "@eslint/css";
import js from "@eslint/js";
import globals from "globals";
import compat from "./compat.js";

const markupSinks = ["innerHTML", "outerHTML", "insertAdjacentHTML"];

export default [
  { ignores: ["**/target/", "**/node_modules/"] },
  {
    files: ["**/*.js"],
    rules: {
      ...js.configs.recommended.rules,
      curly: ["error", "multi-line"],
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  {
    files: ["src/web/**/*.js"],
    languageOptions: { ecmaVersion: 2021, globals: globals.browser },
    plugins: { compat },
    rules: {
      "compat/scripts": "error",
      "no-restricted-properties": [
        "error",
        ...markupSinks.map((property) => ({
          property,
          message: "What players type must stay text.",
        })),
      ],
    },
  },
  {
    files: ["src/web/**/*.css"],
    language: "css/css",
    plugins: { css, compat },
    rules: { "compat/styles": "error" },
  },
  // The tests run in Node, and hand some functions to the page.
  {
    files: ["tests/browser/*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
