import { hasStates, needsState } from "../../kinds/parts.ts";
import { partOf } from "../inputs.ts";
import type { Control, Host } from "../types.ts";

/** Clears and disables the state of an address whose country has none. */
export function followCountries(host: Host): () => void {
  const addresses = [...host.engine.fields.values()].filter(({ type }) => type === "address");
  return () => {
    for (const { id, required } of addresses) {
      const find = (part: string): Control | undefined =>
        host.inputs(id).find((input) => partOf(input, host.prefix) === part);
      const state = find("state");
      if (!state) continue;
      const country = find("country")?.value ?? "";
      const none = !hasStates(country);
      state.required = !!required && needsState(country);
      state.ariaRequired = String(state.required);
      if (state.disabled === none) continue;
      state.disabled = none;
      if (none) state.value = "";
      host.sync(id);
    }
  };
}
