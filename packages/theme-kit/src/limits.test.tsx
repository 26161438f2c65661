import { renderToString } from "react-dom/server";
import { expect, test } from "vitest";
import { Motion } from "./motion/index.ts";

test.each([
  ["entranceDuration", 5000],
  ["entranceDelay", 5000],
  ["scrollX", -300],
  ["scrollY", 300],
  ["scrollRotate", 180],
  ["scrollBlur", 20],
  ["pointerStrength", -50],
])("%s stops at %i", (name, limit) => {
  const draw = (steps) =>
    renderToString(
      <Motion entrance="fade" pointer="tilt" {...{ [name]: limit + steps * Math.sign(limit) }} />,
    );
  expect(draw(1)).toBe(draw(0));
  expect(draw(-1)).not.toBe(draw(0));
});
