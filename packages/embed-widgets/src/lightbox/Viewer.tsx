import { Close, Content, Title } from "@radix-ui/react-dialog";
import type { PlayerLabels } from "@vitrine/player";
import { ChevronLeft, ChevronRight, X, ZoomIn, ZoomOut } from "lucide-react";
import { type ReactElement, type ReactNode, useEffect, useRef, useState } from "react";
import { fill, withDefaults } from "../documents/fill.ts";
import { LIGHTBOX_LABELS, type LightboxLabels } from "./labels.ts";
import { Picture } from "./Picture.tsx";
import { isRtl, keyStep, type Step, stepIndex } from "./steps.ts";
import type { LightboxItem, Media } from "./types.ts";
import { useDelayedFocus } from "./use-delayed-focus.ts";
import { useSwipe } from "./use-swipe.ts";
import { Video } from "./Video.tsx";
import { FITTED, type Zoom, zoomAt } from "./zoom.ts";

export interface ViewerProps<Item extends LightboxItem> {
  items: Item[];
  index: number;
  /** Given `null` to close. */
  onIndexChange(index: number | null): void;
  /** Goes from the last item to the first. Default false: the arrow is hidden at an end. */
  loop?: boolean;
  /** Starts a video when it is shown. Default true. */
  autoplay?: boolean;
  /** Content beside the picture, or under it on a narrow screen. Default: title and caption underneath. */
  aside?(item: Item): ReactNode;
  /** What gets the focus on closing. Default: what had it. */
  returnFocus?(index: number): HTMLElement | null | undefined;
  /** Default: the page's. */
  dir?: "ltr" | "rtl";
  labels?: Partial<LightboxLabels>;
  playerLabels?: Partial<PlayerLabels>;
}

const PAN: Record<string, [x: number, y: number]> = {
  ArrowLeft: [80, 0],
  ArrowRight: [-80, 0],
  ArrowUp: [0, 80],
  ArrowDown: [0, -80],
};

const partsOf = (item?: LightboxItem): Media[] =>
  item?.children?.length ? item.children : item ? [item] : [];

/** The open lightbox. */
export function Viewer<Item extends LightboxItem>(props: ViewerProps<Item>): ReactElement {
  const { items, index, onIndexChange, loop = false, autoplay = true } = props;
  const labels = withDefaults(LIGHTBOX_LABELS, props.labels);
  const content = useRef<HTMLDivElement>(null);
  const [opener] = useState(() => globalThis.document?.activeElement as HTMLElement | null);
  const [view, setView] = useState({ index, part: 0, zoom: FITTED });
  const { part, zoom } = view.index === index ? view : { part: 0, zoom: FITTED };
  const setZoom = (next: Zoom): void => setView({ index, part, zoom: next });

  const item = items[index] as Item;
  const parts = partsOf(item);
  const media = parts[part] ?? item;

  /** Where a step leads: through an album, and then to the next item. */
  const target = (step: Step): [index: number, part: number] | undefined => {
    if (step && parts[part + step]) return [index, part + step];
    const next = stepIndex(index, step, items.length - 1, loop);
    return next === undefined ? next : [next, step < 0 ? partsOf(items[next]).length - 1 : 0];
  };
  const show = (place?: [index: number, part: number]): void => {
    if (!place) return;
    setView({ index: place[0], part: place[1], zoom: FITTED });
    if (place[0] !== index) onIndexChange(place[0]);
  };
  const swipe = useSwipe((step) => show(target(step)), zoom.scale === 1);

  const [before, after] = [target(-1), target(1)].map((place) => {
    const near = place && partsOf(items[place[0]])[place[1]];
    return near?.full ?? near?.src;
  });
  useEffect(() => {
    for (const src of [after, before])
      if (src) Object.assign(new Image(), { fetchPriority: "low", src });
  }, [before, after]);

  const zoomBy = (factor: number): void => setZoom(zoomAt(zoom, zoom.scale * factor, FITTED));
  const onKeyDown = (event: KeyboardEvent): void => {
    const { key } = event;
    const typing = (event.target as Element).closest(".vitrine-player, input, textarea, select");
    if (typing || event.altKey || event.ctrlKey || event.metaKey) return;
    const pan = zoom.scale > 1 && PAN[key];
    const step = keyStep(key, isRtl(content.current as Element));
    if (pan) setZoom({ ...zoom, x: zoom.x + pan[0], y: zoom.y + pan[1] });
    else if (step) show(target(step));
    else if (key === "Home" || key === "End") show([key === "Home" ? 0 : items.length - 1, 0]);
    else if (!media.video && ["+", "=", "-"].includes(key)) zoomBy(key === "-" ? 0.5 : 2);
    else return;
    event.preventDefault();
  };

  const onOpenAutoFocus = useDelayedFocus(content, onKeyDown);

  const arrow = (step: Step, name: "previous" | "next", Icon: typeof X): ReactNode =>
    target(step) && (
      <button
        type="button"
        data-step={name}
        aria-label={labels[name]}
        onClick={() => show(target(step))}
      >
        <Icon />
      </button>
    );
  const aside = props.aside?.(item);
  const position = fill(labels.position, index + 1, items.length);

  return (
    <Content
      ref={content}
      className="vitrine-lightbox"
      aria-modal
      dir={props.dir}
      data-aside={aside ? "" : undefined}
      aria-describedby={undefined}
      onKeyDown={(event) => onKeyDown(event.nativeEvent)}
      onOpenAutoFocus={onOpenAutoFocus}
      onCloseAutoFocus={(event) => {
        event.preventDefault();
        (props.returnFocus?.(index) ?? opener)?.focus();
      }}
    >
      <Title hidden>{item.title || labels.viewer}</Title>
      <div className="vitrine-lightbox__bar">
        <span role="status">{items.length > 1 && position}</span>
        {!media.video && (
          <button
            type="button"
            aria-label={zoom.scale > 1 ? labels.zoomOut : labels.zoomIn}
            onClick={() => zoomBy(zoom.scale > 1 ? 0 : 2.5)}
          >
            {zoom.scale > 1 ? <ZoomOut /> : <ZoomIn />}
          </button>
        )}
        <Close aria-label={labels.close}>
          <X />
        </Close>
      </div>
      {/* biome-ignore lint/a11y: a click beside the picture closes, as Escape does. */}
      <div
        className="vitrine-lightbox__stage"
        {...swipe}
        onClick={({ target: clicked }) => {
          if (
            zoom.scale === 1 &&
            (clicked as Element).matches(".vitrine-lightbox__stage, .vitrine-lightbox__picture")
          )
            onIndexChange(null);
        }}
      >
        {media.video ? (
          <Video
            key={`${index}.${part}`}
            media={media}
            title={item.title}
            autoplay={autoplay}
            labels={props.playerLabels}
          />
        ) : (
          <Picture
            key={`${index}.${part}`}
            media={media}
            alt={media.alt || item.title || position}
            zoom={zoom}
            onZoom={setZoom}
            failure={labels.noPicture}
          />
        )}
      </div>
      {arrow(-1, "previous", ChevronLeft)}
      {arrow(1, "next", ChevronRight)}
      <div className="vitrine-lightbox__foot">
        {parts.length > 1 && (
          <div className="vitrine-lightbox__parts">
            {parts.map((_, place) => (
              <button
                // biome-ignore lint/suspicious/noArrayIndexKey: a dot is its place.
                key={place}
                type="button"
                aria-label={fill(labels.part, place + 1, parts.length)}
                aria-current={place === part}
                onClick={() => show([index, place])}
              />
            ))}
          </div>
        )}
        {!aside && item.title && <strong dir="auto">{item.title}</strong>}
        {!aside && item.caption && <span dir="auto">{item.caption}</span>}
      </div>
      {aside && (
        <section
          key={index}
          className="vitrine-lightbox__aside"
          aria-label={labels.details}
          // biome-ignore lint/a11y/noNoninteractiveTabindex: long text scrolls by keyboard.
          tabIndex={0}
        >
          {aside}
        </section>
      )}
    </Content>
  );
}
