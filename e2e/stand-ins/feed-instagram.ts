import { randomUUID } from "node:crypto";
import {
  dateOf,
  lengthOf,
  paced,
  range,
  samplePicture,
  status,
  titleOf,
  trouble,
} from "./feed-samples.ts";
import { type Call, json, type Reply, type Service } from "./reply.ts";

const CDN = "https://scontent.cdninstagram.com/v";
const error = (code: number, message: string): Reply =>
  status(400, { error: { message, type: "OAuthException", code } });
/** Addresses are signed afresh in every reply. */
const signed = (file: string): string => `${CDN}/${file}?oh=${randomUUID()}`;

/** In a feed named `sparse`: a post with only its id, a reel without its file, a picture that is gone, and markup. */
const SPARSE = [
  {},
  {
    media_type: "VIDEO",
    thumbnail_url: `${CDN}/1.jpg`,
    permalink: "https://www.instagram.com/reel/sample/",
  },
  {
    media_type: "IMAGE",
    media_url: `${CDN}/broken.jpg`,
    caption: "Gone",
    like_count: null,
    timestamp: "soon",
  },
  {
    media_type: "IMAGE",
    media_url: `${CDN}/3.jpg`,
    permalink: "javascript:alert(1)",
    caption: '<img src=x onerror="alert(1)"> [gallery] -- "Wordpress" :) &amp;',
  },
];

function post(name: string, number: number): object {
  const id = String(17_900_000 + number);
  if (name.includes("sparse") && SPARSE[number]) return { id, ...SPARSE[number] };
  const image = (file: number): object => ({
    media_type: "IMAGE",
    media_url: signed(`${file}.jpg`),
  });
  const video = {
    media_type: "VIDEO",
    media_url: signed("film.mp4"),
    thumbnail_url: signed(`${number}.jpg`),
  };
  const children = {
    data: [image(number), image(number + 5), video].map((child, part) => ({
      id: `${id}${part}`,
      ...child,
    })),
  };
  return {
    id,
    ...(number % 6 === 1
      ? { ...image(number), media_type: "CAROUSEL_ALBUM", children }
      : number % 6 === 2
        ? video
        : image(number)),
    caption: `${titleOf(number)}, drawn with @sample.friend.\n#sample #landscape`,
    permalink: `https://www.instagram.com/p/sample${number}/`,
    timestamp: dateOf(number).toISOString().replace(".000Z", "+0000"),
    like_count: 1280 - number,
    comments_count: 3 + (number % 9),
  };
}

function posts(name: string, after: string | null | undefined, url?: URL): object {
  const from = Number(after?.slice(1) ?? 0);
  const total = lengthOf(name, 18);
  const to = Math.min(total, from + 50);
  const data = range(from, to).map((number) => post(name, number));
  // `next` holds the token. Business discovery has only the cursor, and only while there is more.
  const paging = url
    ? { cursors: { after: `C${to}` }, next: to < total ? `${url}&after=C${to}` : undefined }
    : { cursors: to < total ? { after: `C${to}` } : {} };
  return data.length ? { data, paging } : { data };
}

const profile = (username: string): object => ({
  username,
  name: "Sample Studio",
  biography: "A sample account. Its posts are drawings made for this demo.",
  profile_picture_url: signed("0.jpg"),
  followers_count: 4310,
  media_count: lengthOf(username, 18),
});

function refusal(name: string): Reply | undefined {
  if (name.includes("expired"))
    return error(190, "Error validating access token: Session has expired");
  return name.includes("limited") ? error(4, "Application request limit reached") : trouble(name);
}

/** The token `sample-token-NAME` belongs to the account NAME. */
function instagram({ url }: Call): Reply {
  const name = /^sample-token-([\w.]+)/.exec(url.searchParams.get("access_token") ?? "")?.[1];
  if (!name) return error(190, "Invalid OAuth access token - Cannot parse access token");
  if (url.pathname === "/refresh_access_token")
    return (
      refusal(name) ??
      json({
        access_token: `sample-token-${name}-renewed`,
        token_type: "bearer",
        expires_in: 5_183_944,
      })
    );
  if (url.pathname.endsWith("/me/media"))
    return refusal(name) ?? paced(name, json(posts(name, url.searchParams.get("after"), url)));
  return (
    (name.includes("expired") && refusal(name)) ||
    json({
      ...profile(name),
      account_type: name.includes("creator") ? "MEDIA_CREATOR" : "BUSINESS",
    })
  );
}

/** `sample-facebook-token-N` runs out in N days, and `-guest` may not ask when. */
function facebook({ url }: Call): Reply {
  const { pathname, searchParams: query } = url;
  const token = /^sample-facebook-token(?:-(\d+|guest))?$/.exec(query.get("access_token") ?? "");
  if (!token) return error(190, "Invalid OAuth access token.");
  if (pathname.endsWith("/debug_token")) {
    if (token[1] === "guest")
      return error(100, "You must provide an app access token, or a developer's user access token");
    const expiry = token[1] ? Math.floor(Date.now() / 1000) + Number(token[1]) * 86_400 : 0;
    return json({ data: { is_valid: true, expires_at: expiry, data_access_expires_at: 0 } });
  }
  if (pathname.endsWith("/me/accounts"))
    return json({
      data: [
        { id: "1" },
        { id: "2", instagram_business_account: { id: "1784", username: "sample.studio" } },
      ],
    });
  const tag = query.get("q");
  if (tag?.includes("limited")) return error(18, "This API call hit resource limits");
  if (tag)
    return tag.includes("missing")
      ? error(24, "The requested resource does not exist")
      : (refusal(tag) ?? json({ data: [{ id: `17843${lengthOf(tag, 9)}` }] }));
  const [, length, edge] = /\/17843(\d+)\/(recent|top)_media$/.exec(pathname) ?? [];
  // A hashtag's videos have no thumbnail.
  if (edge) {
    // The newest posts are the first, and the top ones the last.
    const count = Math.min(Number(length), Number(query.get("limit") ?? 25), 50);
    const from = edge === "top" ? Number(length) - count : 0;
    return json({
      data: range(from, from + count).map((number) => ({
        ...post("", number),
        thumbnail_url: undefined,
      })),
    });
  }
  const fields = query.get("fields") ?? "";
  const name = /username\(([\w.]+)\)/.exec(fields)?.[1];
  if (!name || name.includes("missing")) return error(110, "Invalid user id");
  return (
    refusal(name) ??
    paced(
      name,
      json({
        business_discovery: {
          ...profile(name),
          media: posts(name, /after\((\w+)\)/.exec(fields)?.[1]),
        },
      }),
    )
  );
}

export const instagramFeeds: Service = {
  "graph.instagram.com": instagram,
  "graph.facebook.com": facebook,
  "scontent.cdninstagram.com": ({ url }) => samplePicture(url),
};
