import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["packages/*/src/**/*.test.{ts,tsx}", "integrations/wordpress/plugin/ts/**/*.test.ts"],
    setupFiles: ["./vitest.setup.ts"],
    reporters: ["dot"],
    restoreMocks: true,
    unstubGlobals: true,
    environmentOptions: {
      happyDOM: {
        url: "https://site.test/post/",
        settings: {
          navigation: {
            disableChildFrameNavigation: true,
            disableMainFrameNavigation: true,
            disableFallbackToSetURL: true,
          },
        },
      },
    },
  },
});
