import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist/", "target/", "test-results/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["static/js/**"], languageOptions: { globals: { ...globals.browser, cloister: "readonly", cloisterMqtt: "readonly" } } },
  // These run in Node, and hand functions to a page.
  {
    files: ["*.js", "scripts/**", "tests/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser, cloister: "readonly" } },
  },
];
