import { timeZone } from "@vitrine/internal/dom";
import { hash } from "../hash.ts";

function canvasRendering(): string | undefined {
  const canvas = document.createElement("canvas");
  const context = canvas.getContext("2d");
  if (!context) return;
  context.font = "16px sans-serif";
  context.fillStyle = "#c60";
  context.fillRect(40, 4, 70, 22);
  context.fillStyle = "#069a";
  context.fillText("Vitrine, ßç 0.19 ☂", 4, 20);
  return canvas.toDataURL();
}

function graphicsCard(): unknown {
  const gl = document.createElement("canvas").getContext("webgl");
  if (!gl) return;
  const info = gl.getExtension("WEBGL_debug_renderer_info");
  const card = [
    gl.getParameter(info?.UNMASKED_VENDOR_WEBGL ?? gl.VENDOR),
    gl.getParameter(info?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER),
  ];
  // A page may have only a few contexts.
  gl.getExtension("WEBGL_lose_context")?.loseContext();
  return card;
}

/** Privacy tools make these throw. */
function attempt(read: () => unknown): unknown {
  try {
    return read();
  } catch {
    return null;
  }
}

/** 20 letters and digits from the browser's traits, none of which leaves in the clear here. */
export function fingerprint(): string {
  const traits = [
    navigator.userAgent,
    navigator.language,
    navigator.platform,
    screen.width,
    screen.height,
    timeZone(),
    attempt(canvasRendering),
    navigator.cookieEnabled,
    navigator.doNotTrack,
    navigator.hardwareConcurrency,
    navigator.maxTouchPoints,
    screen.colorDepth,
    screen.pixelDepth,
    screen.availWidth,
    screen.availHeight,
    attempt(graphicsCard),
  ];
  return hash(JSON.stringify(traits), [0x85ebca6b, 0xc2b2ae35, 0x9e3779b1, 0x27d4eb2f]);
}
