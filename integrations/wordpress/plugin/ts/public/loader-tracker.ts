// The loader for pages that are counted. As one file the two share code and a request.
import "./loader.ts";
import { type AttachOptions, attachTracker } from "@vitrine/tracker/dom";
import { boot } from "./boot.ts";

boot<AttachOptions>("tracker", (options) => attachTracker(document, options));
