import { readFileSync } from "node:fs";
import { failure, redirect, type Service } from "./reply.ts";

const PDF = `${import.meta.dirname}/../site/php/media/brochure.pdf`;

/**
 * A file host. Any name gives the demo's PDF: under `/cors/` to scripts too, under `/members/` only
 * after a login, under `/late/` after 9 s, and at `/hops/3` after that many redirects.
 */
export const files: Service = {
  "files.example.com": ({ url: { pathname } }) => {
    if (pathname.startsWith("/members/")) return redirect("https://sponsor.example/login");
    if (pathname.includes("missing")) return failure(404, "Not Found");
    const hops = Number(/^\/hops\/(\d+)/.exec(pathname)?.[1]);
    if (hops) return redirect(`https://files.example.com/hops/${hops - 1}`);
    const cors = pathname.startsWith("/cors/") && { "access-control-allow-origin": "*" };
    return {
      status: 200,
      headers: { "content-type": "application/pdf", ...cors },
      body: readFileSync(PDF),
      delay: pathname.startsWith("/late/") ? 9000 : 0,
    };
  },
};
