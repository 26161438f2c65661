import type { ReactElement } from "react";
import poster from "../../../../e2e/stand-ins/posters/dawn.jpg";
import { Embed } from "./Embed.tsx";
import "./embed.css";

const VIDEO = "https://youtu.be/aqz-KE-bpKQ";

export const Video = (): ReactElement => (
  <Embed url={VIDEO} title="Big Buck Bunny" poster={poster} width={720} />
);

export const VideoWithoutPoster = (): ReactElement => <Embed url="vimeo.com/1084537" width={720} />;

export const Short = (): ReactElement => (
  <Embed url="youtube.com/shorts/aqz-KE-bpKQ" title="A Short" poster={poster} />
);

export const Card = (): ReactElement => (
  <Embed url="google.com/maps/place/Lisbon" title="Lisbon" width={720} />
);

export const SandboxedMarkup = (): ReactElement => (
  <Embed
    url="https://example.com/poll"
    width={720}
    oembed={{
      type: "rich",
      provider_name: "Example",
      title: "A poll",
      height: 200,
      html: "<h1>Tea or coffee?</h1>",
    }}
  />
);

export const UnknownLink = (): ReactElement => <Embed url="example.com/article" />;
