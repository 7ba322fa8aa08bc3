import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

export default defineConfig(
  globalIgnores(['**/dist/', '**/test-results/']),
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } }, rules: { eqeqeq: 'error' } },
  typescript.configs.recommended,
  {
    files: ['{src,page,embed,scripts}/**/*.ts'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    // Lit binds event listeners to their element.
    rules: { '@typescript-eslint/unbound-method': 'off' },
  },
  {
    files: ['{src,page,embed}/**/*.ts'],
    rules: {
      // TypeScript's libraries allow these.
      'no-restricted-properties': [
        'error',
        ...[
          ...['toSorted', 'toReversed', 'toSpliced', 'showPopover'].map((property) => ({ property })),
          { object: 'AbortSignal', property: 'any' },
          { object: 'URL', property: 'parse' },
          { object: 'URL', property: 'canParse' },
        ].map((entry) => ({ ...entry, message: 'The oldest browsers in src/engine/browsers.ts lack it.' })),
      ],
    },
  },
);
