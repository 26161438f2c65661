import type { ReactElement } from "react";
import { LockedEditor } from "../locks/LockedEditor.tsx";
import { useNewLock } from "../locks/use-new-lock.tsx";
import { type EditProps, EmbedEditor } from "./EmbedEditor.tsx";
import { usePreview } from "./use-preview.ts";

function OpenEditor(props: EditProps): ReactElement {
  const { url, self_hosted, hosted_format = "video" } = props.attributes;
  // The fragment tells the server the format of a file whose address does not.
  const [preview, refresh] = usePreview(
    url && self_hosted ? `${url.split("#")[0]}#vitrine-${hosted_format}` : url,
  );
  const lock = useNewLock(props);
  return <EmbedEditor {...props} preview={preview} refresh={refresh} {...lock} />;
}

export function Edit(props: EditProps): ReactElement {
  const { locked } = props.attributes;
  return locked ? <LockedEditor {...props} key={locked} id={locked} /> : <OpenEditor {...props} />;
}
