export default {
  stories: "packages/*/src/**/*.stories.tsx",
  outDir: ".cache/ladle",
  host: "127.0.0.1",
  addons: { a11y: { enabled: true } },
};
