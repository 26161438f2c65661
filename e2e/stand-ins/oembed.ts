import {
  type Call,
  failure,
  json,
  page,
  picture,
  type Reply,
  type Service,
  script,
} from "./reply.ts";

/** An endpoint that, as the oEmbed specification says, answers 401 for private and 404 for unknown links. */
const endpoint =
  (data: (link: URL) => object) =>
  ({ url }: Call): Reply => {
    const link = URL.parse(url.searchParams.get("url") ?? "");
    if (!link || link.pathname.includes("missing")) return failure(404, "Not Found");
    if (link.pathname.includes("private")) return failure(401, "Unauthorized");
    return json({ version: "1.0", type: "rich", ...data(link) });
  };

const codePen = endpoint((link) => ({
  provider_name: "CodePen",
  title: "A pen",
  width: "800",
  height: "300",
  html: `<iframe src="https://codepen.io${link.pathname.replace("/pen/", "/embed/")}" height="300" style="width:100%"></iframe>`,
}));

// It tries what a hostile provider would, and says how that went.
const WIDGET = `<div style="height:520px"><p id="result"></p></div><script>
let result = "isolated";
try { parent.document.title = "changed"; result = "escaped"; } catch {}
document.getElementById("result").textContent = result;</script>`;

const widget = endpoint(() => ({
  provider_name: "YouTube",
  title: "A poll",
  width: 600,
  height: 200,
  html: WIDGET,
}));

const blogPost = endpoint((link) => ({
  title: "A post",
  width: 600,
  height: 338,
  html: `<blockquote class="wp-embedded-content" data-secret="abcdefghij"><a href="${link}">A post</a></blockquote><iframe sandbox="allow-scripts" src="${link}embed/#?secret=abcdefghij" width="600" height="338" title="A post" data-secret="abcdefghij" class="wp-embedded-content"></iframe><script>window.blogScriptRan = true</script>`,
}));

const discoverable =
  (answer: (call: Call) => Reply) =>
  (call: Call): Reply => {
    const { pathname, origin, href } = call.url;
    if (pathname === "/oembed") return answer(call);
    if (pathname.endsWith("/embed/")) {
      return page(
        "A post",
        `<h1>A post</h1><script>parent.postMessage({message:"height",value:260,secret:location.hash.split("secret=").pop()},"*")</script>`,
      );
    }
    return page(
      "A page",
      "",
      `<link rel="alternate" type="application/json+oembed" href="${origin}/oembed?url=${encodeURIComponent(href)}">`,
    );
  };

/** One provider of each kind: trusted by core, in the registry only, and found by discovery. */
export const oEmbedProviders: Service = {
  "embed.spotify.com": endpoint((link) => ({
    provider_name: "Spotify",
    title: "Evening playlist",
    width: 456,
    height: 152,
    thumbnail_url: "https://i.scdn.co/image/evening",
    html: `<iframe width="100%" height="152" title="Spotify Embed: Evening playlist" src="https://open.spotify.com/embed${link.pathname}"></iframe>`,
  })),
  "open.spotify.com": () => page("Spotify", "<button>Play</button>"),
  "i.scdn.co": ({ url }) => picture(url.pathname),
  "publish.twitter.com": endpoint((link) => ({
    provider_name: "Twitter",
    width: 550,
    height: null,
    html: `<blockquote class="twitter-tweet"><p>A short post</p><a href="${link}">2 January</a></blockquote>\n<script async src="https://platform.twitter.com/widgets.js" charset="utf-8"></script>\n`,
  })),
  "platform.twitter.com": () =>
    script(
      'for (const post of document.querySelectorAll(".twitter-tweet")) post.dataset.drawn = "yes";',
    ),
  "www.flickr.com": endpoint(() => ({
    type: "photo",
    title: "Hills",
    width: 1280,
    height: 720,
    url: "https://live.staticflickr.com/1/hills.jpg",
  })),
  "live.staticflickr.com": ({ url }) => picture(url.pathname),
  "codepen.io": (call) =>
    call.url.pathname === "/api/oembed" ? codePen(call) : page("CodePen", "<h1>A pen</h1>"),
  "widgets.example.com": discoverable(widget),
  "blog.example.com": discoverable(blogPost),
  "example.com": () => page("Example", "<h1>An ordinary page</h1>"),
};
