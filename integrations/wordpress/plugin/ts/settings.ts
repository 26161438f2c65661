/** The `vitrine_settings` option. */
export interface Settings {
  tracking: boolean;
  convert_core_embeds: boolean;
  loading: "click" | "near";
  delete_data: boolean;
}
