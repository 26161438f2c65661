import { Notice } from "@wordpress/components";
import { __, sprintf } from "@wordpress/i18n";
import { type ReactElement, useEffect, useState } from "react";
import { type Consequences, checkLock } from "./api.ts";

const TYPING_PAUSE = 300;

interface WarningsProps {
  attributes: object;
  /** The files that its lock has taken already. */
  held?: string[];
  /** The post that is being edited, and what it holds besides this embed. */
  postId?: number;
  restOfPost?(): string;
}

/** What locking an embed with these attributes will do to its files and to other posts. */
export function Warnings({
  attributes,
  held = [],
  postId = 0,
  restOfPost,
}: WarningsProps): ReactElement | null {
  const [found, setFound] = useState<Consequences>();
  const question = JSON.stringify(attributes);
  useEffect(() => {
    let wanted = true;
    const timer = setTimeout(async () => {
      const answer = await checkLock(JSON.parse(question), postId).catch(() => undefined);
      if (wanted) setFound(answer);
    }, TYPING_PAUSE);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [question, postId]);

  if (!found) return null;
  const rest = restOfPost?.() ?? "";
  const usedHere = found.files.some(
    (name) => rest.includes(`/${name}`) || rest.includes(`/${encodeURI(name)}`),
  );
  const users = [...(usedHere ? [__("this post", "vitrine")] : []), ...found.posts];
  const sentence = found.files.every((name) => held.includes(name))
    ? /* translators: %s: a list of file names. */
      __("These files have no public address: %s.", "vitrine")
    : /* translators: %s: a list of file names. */
      __(
        "These files leave their public addresses at once: %s. Copies that a browser, cache or CDN made earlier stay readable.",
        "vitrine",
      );
  return (
    <Notice
      status={users.length ? "warning" : "info"}
      isDismissible={false}
      className="vitrine-warnings"
    >
      <p>
        {found.files.length
          ? sprintf(sentence, found.files.join(", "))
          : __(
              "Only its address is hidden. Whoever learns that address can still open it, and copies of this page that were cached earlier show it.",
              "vitrine",
            )}
      </p>
      {users.length > 0 && (
        <p>
          {sprintf(
            /* translators: %s: a list of post titles. */
            __("They are also used elsewhere, and will be missing there: %s.", "vitrine"),
            // Titles have commas of their own.
            users.join("; "),
          )}
        </p>
      )}
    </Notice>
  );
}
