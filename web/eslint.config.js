import js from "@eslint/js";
import globals from "globals";
import ts from "typescript-eslint";

export default ts.config(
  { ignores: ["**/dist", "**/generated", "package/tests/types.ts"] },
  js.configs.recommended,
  {
    files: ["src/**", "offline/*.ts", "package/src/**"],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
  },
  { files: ["tests/**", "package/tests/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
);
