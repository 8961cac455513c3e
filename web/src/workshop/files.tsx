// Taking in files. A photo is redrawn small and upright, which leaves its metadata behind.
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

export type Photo = { file: string; picture: string };

const LONGEST_SIDE = 512;

export const isPhoto = (file: File): boolean =>
  file.type.startsWith("image/") || /\.(jpe?g|png|webp|gif|heic|avif)$/i.test(file.name);

/** Where to find a thing's picture, which is an id on the server or else not saved yet. */
export const pictureAddress = (picture?: string): string | undefined =>
  !picture || picture.startsWith("data:") ? picture : `api/v1/pictures/${picture}`;

function redraw(image: ImageBitmap | HTMLCanvasElement, scale: number): HTMLCanvasElement {
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.round(image.width * scale));
  canvas.height = Math.max(1, Math.round(image.height * scale));
  const brush = canvas.getContext("2d") as CanvasRenderingContext2D;
  brush.fillStyle = "#fff";
  brush.fillRect(0, 0, canvas.width, canvas.height);
  brush.imageSmoothingQuality = "high";
  brush.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas;
}

/** By halves, since Firefox looks at only four pixels for each new one, and a longer step comes out grainy. */
async function shrink(file: File): Promise<string> {
  const photo = await createImageBitmap(file, { imageOrientation: "from-image" });
  const step = ({ width, height }: { width: number; height: number }) =>
    Math.max(0.5, Math.min(1, LONGEST_SIDE / Math.max(width, height)));
  let canvas = redraw(photo, step(photo));
  photo.close();
  while (step(canvas) < 1) canvas = redraw(canvas, step(canvas));
  return canvas.toDataURL("image/jpeg", 0.85);
}

/** One at a time, since a phone cannot hold many camera photos unpacked. */
export async function readPhotos(
  files: File[],
): Promise<{ photos: Photo[]; unreadable: string[] }> {
  const photos: Photo[] = [];
  const unreadable: string[] = [];
  for (const file of files) {
    try {
      photos.push({ file: file.name, picture: await shrink(file) });
    } catch {
      unreadable.push(file.name);
    }
  }
  return { photos, unreadable };
}

export const readAsUrl = (file: Blob): Promise<string> =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(file.size ? String(reader.result) : "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });

type PickerProps = {
  onFiles: (files: File[]) => void;
  accept?: string;
  class: string;
  children: ComponentChildren;
};

export function FilePicker({
  onFiles,
  accept,
  class: classes,
  children,
}: PickerProps): JSX.Element {
  const choose = (input: HTMLInputElement) => {
    onFiles([...(input.files ?? [])]);
    input.value = "";
  };
  return (
    <label class={`button picker ${classes}`}>
      {children}
      <input
        type="file"
        multiple
        accept={accept}
        class="unseen"
        onChange={(event) => choose(event.currentTarget)}
      />
    </label>
  );
}

/** Takes files that are dropped anywhere on the page. True while some are held over it. */
export function useDrop(onFiles: (files: File[]) => void): boolean {
  const [isOver, setOver] = useState(false);
  useLayoutEffect(() => {
    const follow = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setOver(event.type === "dragover");
      if (event.type === "drop") onFiles([...event.dataTransfer.files]);
    };
    const kinds = ["dragover", "dragleave", "drop"] as const;
    for (const kind of kinds) addEventListener(kind, follow);
    return () => {
      for (const kind of kinds) removeEventListener(kind, follow);
    };
  });
  return isOver;
}
