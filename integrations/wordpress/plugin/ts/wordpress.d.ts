// The parts we use of the editor's packages, which wp-admin provides. Their npm releases have no
// types, or would add hundreds of megabytes to the install for them.

declare module "*.css";

declare module "@wordpress/blocks" {
  export interface Block {
    name: string;
    attributes: Record<string, unknown>;
  }
  export function createBlock(name: string, attributes?: object): Block;
  export function hasBlockSupport(name: string, feature: string): boolean;
  export function registerBlockType(metadata: { name: string }, settings: object): void;
}

declare module "@wordpress/block-editor" {
  import type { FC, HTMLAttributes, PropsWithChildren, RefAttributes } from "react";

  type Props = HTMLAttributes<HTMLElement> & RefAttributes<never>;
  type Wrapper = (props?: HTMLAttributes<HTMLElement> & RefAttributes<HTMLElement>) => Props;
  export const useBlockProps: Wrapper & { save: Wrapper };
  type InnerWrapper = (props: Props, options?: object) => Props;
  export const useInnerBlocksProps: InnerWrapper & { save: Wrapper };
  export function useStyleOverride(override: { id: string; css: string }): void;
  export const BlockControls: FC<PropsWithChildren<{ group?: string }>>;
  export const InspectorControls: FC<PropsWithChildren>;
  export const InnerBlocks: FC<{
    template: unknown[];
    allowedBlocks: string[];
    renderAppender: false;
  }> & { Content: FC; ButtonBlockAppender: FC };
  interface RichTextProps {
    tagName: string;
    className?: string;
    value: string;
  }
  export const RichText: FC<
    RichTextProps & {
      identifier: string;
      placeholder: string;
      onChange(value: string): void;
      withoutInteractiveFormatting?: boolean;
      __unstableOnSplitAtEnd?(): void;
      onKeyDownCapture?(event: import("react").KeyboardEvent): void;
    }
  > & { Content: FC<RichTextProps> };
}

declare module "@wordpress/editor" {
  import type { FC, PropsWithChildren } from "react";

  export const PluginDocumentSettingPanel: FC<PropsWithChildren<{ name: string; title: string }>>;
}

declare module "@wordpress/hooks" {
  export function addFilter<Value, More extends unknown[] = []>(
    hook: string,
    name: string,
    filter: (value: Value, ...more: More) => Value | Promise<Value>,
  ): void;
  export function removeFilter(hook: string, name: string): void;
}

declare module "@wordpress/plugins" {
  import type { FC } from "react";

  export function registerPlugin(name: string, settings: { render: FC }): void;
}

declare module "@wordpress/media-utils" {
  import type { FC, ReactElement } from "react";

  export interface Attachment {
    id: number;
    url: string;
    /** Such as `image` or `video`. */
    type: string;
    alt?: string;
    width?: number;
    height?: number;
  }
  export const MediaUpload: FC<{
    title?: string;
    allowedTypes: string[];
    onSelect(attachment: Attachment): void;
    render(modal: { open(): void }): ReactElement;
  }>;
}
