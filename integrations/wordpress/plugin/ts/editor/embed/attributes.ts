/** The attributes of `vitrine/embed`, as in its block.json. */
export interface Attributes {
  url: string;
  title: string;
  caption: string;
  width?: number;
  height?: number;
  ratio: string;
  loading: "" | "click" | "near";
  align?: string;
  className?: string;
}

export interface AttributeProps {
  attributes: Attributes;
  setAttributes(changes: Partial<Attributes>): void;
}
