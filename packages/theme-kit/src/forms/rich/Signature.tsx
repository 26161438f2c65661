import type { FileField } from "@vitrine/forms-validation";
import { type ReactElement, useCallback, useEffect, useId, useRef, useState } from "react";
import SignaturePad from "signature_pad";
import { useEngine } from "../use-engine.ts";
import type { RichProps } from "./types.ts";
import { useStandIn } from "./use-stand-in.ts";

/** The picture has one size, so turning a phone or changing page never wipes it. */
const WIDTH = 900;
const HEIGHT = 300;
const INK = "#14213d";

/** Wipes the canvas, and writes a name on it. */
function write(canvas: HTMLCanvasElement | null, name = ""): void {
  const context = canvas?.getContext("2d");
  if (!context) return;
  context.resetTransform();
  context.fillStyle = "#fff";
  context.fillRect(0, 0, WIDTH, HEIGHT);
  Object.assign(context, {
    fillStyle: INK,
    font: "italic 96px Georgia, serif",
    textAlign: "center",
    textBaseline: "middle",
  });
  context.fillText(name, WIDTH / 2, HEIGHT / 2, WIDTH * 0.9);
}

function show(canvas: HTMLCanvasElement | null, picture: ImageBitmap): void {
  const scale = Math.min(WIDTH / picture.width, HEIGHT / picture.height);
  canvas?.getContext("2d")?.drawImage(picture, 0, 0, picture.width * scale, picture.height * scale);
}

/** A signature is drawn, or typed by those who cannot draw. Either way it is posted as a PNG file. */
export default function Signature({
  field,
  form,
  input,
  labels,
  locked,
}: RichProps<FileField>): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [name, setName] = useState("");
  const id = useId();
  const signed = useEngine(form.engine, () => !!input.files?.length);

  // `toBlob` would let a quick Enter send the form before the picture is in it.
  const save = useCallback(() => {
    const base64 = canvas.current?.toDataURL().split(",")[1] ?? "";
    form.setValue(field.id, [
      new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], "signature.png", {
        type: "image/png",
      }),
    ]);
  }, [form, field]);

  useEffect(() => {
    if (signed) return;
    write(canvas.current);
    setName("");
  }, [signed]);

  // The input may bring a picture along: one chosen before this loaded, or kept from a form that was redrawn.
  useEffect(() => {
    const [file] = input.files ?? [];
    if (!file) return;
    write(canvas.current);
    createImageBitmap(file).then(
      (picture) => input.files?.[0] === file && show(canvas.current, picture),
      () => write(canvas.current, file.name),
    );
  }, [input]);

  useEffect(() => {
    const element = canvas.current;
    const context = element?.getContext("2d");
    if (!element || !context || locked) return;
    // The pad wipes its canvas when it starts.
    const before = context.getImageData(0, 0, WIDTH, HEIGHT);
    const pad = new SignaturePad(element, { penColor: INK });
    context.putImageData(before, 0, 0);
    pad.addEventListener("beginStroke", () => {
      const scale = WIDTH / element.clientWidth;
      context.setTransform(scale, 0, 0, scale, 0, 0);
    });
    pad.addEventListener("endStroke", save);
    return () => pad.off();
  }, [save, locked]);

  function type(text: string): void {
    setName(text);
    write(canvas.current, text);
    if (text.trim()) save();
    else form.setValue(field.id, []);
  }

  return (
    <div className="vitrine-form__panel">
      <canvas ref={canvas} width={WIDTH} height={HEIGHT} role="img" aria-label={labels.signHere} />
      <label id={`${id}label`} htmlFor={id} className="vitrine-form__hint">
        {labels.typeSignature}
      </label>
      <div className="vitrine-form__line">
        <input
          id={id}
          type="text"
          ref={useStandIn(input)}
          value={name}
          maxLength={100}
          autoComplete="off"
          readOnly={locked}
          onChange={(event) => type(event.target.value)}
        />
        <button type="button" disabled={locked} onClick={() => type("")}>
          {labels.clear}
        </button>
      </div>
    </div>
  );
}
