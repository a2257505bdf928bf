// Holds the styles in Lit's templates, and the pages', to the browsers that package.json lists.
/** Each is lacking only where it has no use, such as a cursor on a phone, or has a fallback beside it. */
const ignore = ['css-touch-action', 'css3-cursors-grab', 'css-resize', 'extended-system-fonts'];

export default {
  plugins: ['stylelint-no-unsupported-browser-features'],
  rules: { 'plugin/no-unsupported-browser-features': [true, { ignore, ignorePartialSupport: true }] },
  overrides: [{ files: ['**/*.ts'], customSyntax: 'postcss-lit' }],
};
