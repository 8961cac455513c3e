// Panning and zooming by pointer, wheel, pinch and keys.
import type { JSX, RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

type Point = { x: number; y: number };
/** The point of the drawing that is in the middle of the frame, and its scale. */
type Camera = Point & { zoom: number };

// The least zoom also bounds how many nodes can be in the frame.
const LEAST_ZOOM = 0.25;
const MOST_ZOOM = 2;
const GLIDE_MS = 450;
const DRAG_PIXELS = 6;
const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: 90, y: 0 },
  ArrowRight: { x: -90, y: 0 },
  ArrowUp: { x: 0, y: 90 },
  ArrowDown: { x: 0, y: -90 },
};

type Controls = {
  camera: Camera;
  size: { width: number; height: number };
  shift: (by: Point) => void;
  zoomBy: (factor: number) => void;
  glideTo: (goal: Point, atOnce: boolean) => void;
  handlers: JSX.DOMAttributes<HTMLElement>;
};

export function useCamera(frame: RefObject<HTMLElement>): Controls {
  const [camera, setCamera] = useState<Camera>({ x: 0, y: 0, zoom: innerWidth < 600 ? 0.72 : 1 });
  const [size, setSize] = useState({ width: 0, height: 0 });
  const pointers = useRef(new Map<number, Point>());
  const dragged = useRef(0);
  const glide = useRef(0);

  useLayoutEffect(() => {
    const watcher = new ResizeObserver(([entry]) => entry && setSize(entry.contentRect));
    if (frame.current) watcher.observe(frame.current);
    return () => watcher.disconnect();
  }, [frame]);

  const shift = (by: Point) => setCamera((old) => ({ ...old, x: old.x + by.x, y: old.y + by.y }));

  const pan = (pixels: Point) => {
    cancelAnimationFrame(glide.current);
    setCamera(({ x, y, zoom }) => ({ x: x - pixels.x / zoom, y: y - pixels.y / zoom, zoom }));
  };

  /** `about` stays in place: it is in pixels from the middle of the frame. */
  const zoomBy = (factor: number, about: Point = { x: 0, y: 0 }) =>
    setCamera((old) => {
      const zoom = Math.min(MOST_ZOOM, Math.max(LEAST_ZOOM, old.zoom * factor));
      const drift = 1 / old.zoom - 1 / zoom;
      return { x: old.x + about.x * drift, y: old.y + about.y * drift, zoom };
    });

  const glideTo = (goal: Point, atOnce: boolean) => {
    cancelAnimationFrame(glide.current);
    const isCalm = atOnce || matchMedia("(prefers-reduced-motion: reduce)").matches;
    const start = performance.now();
    let from: Point | undefined;
    const advance = () => {
      const left = isCalm ? 0 : Math.max(0, 1 - (performance.now() - start) / GLIDE_MS) ** 3;
      setCamera((old) => {
        from ??= old;
        return {
          ...old,
          x: goal.x + (from.x - goal.x) * left,
          y: goal.y + (from.y - goal.y) * left,
        };
      });
      if (left > 0) glide.current = requestAnimationFrame(advance);
    };
    advance();
  };

  const fromMiddle = ({ clientX, clientY }: MouseEvent): Point => {
    const box = frame.current?.getBoundingClientRect() ?? new DOMRect();
    return { x: clientX - box.left - box.width / 2, y: clientY - box.top - box.height / 2 };
  };
  const release = (event: PointerEvent) => pointers.current.delete(event.pointerId);

  const handlers: Controls["handlers"] = {
    onPointerDown: (event) => {
      pointers.current.set(event.pointerId, fromMiddle(event));
      dragged.current = 0;
    },
    onPointerMove: (event) => {
      const last = pointers.current.get(event.pointerId);
      if (!last || event.buttons === 0) return;
      const now = fromMiddle(event);
      const other = [...pointers.current.values()].find((point) => point !== last);
      pointers.current.set(event.pointerId, now);
      dragged.current += Math.hypot(now.x - last.x, now.y - last.y);
      // Capturing keeps a drag that began on a node from ending in a click on it.
      if (dragged.current > DRAG_PIXELS) event.currentTarget.setPointerCapture(event.pointerId);
      if (!other) return pan({ x: now.x - last.x, y: now.y - last.y });
      const apart = (point: Point) => Math.max(1, Math.hypot(point.x - other.x, point.y - other.y));
      zoomBy(apart(now) / apart(last), other);
    },
    onPointerUp: release,
    onPointerCancel: release,
    onWheel: (event) => {
      event.preventDefault();
      zoomBy(Math.exp(-event.deltaY / 400), fromMiddle(event));
    },
    onKeyDown: (event) => {
      const arrow = ARROWS[event.key];
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (arrow) pan(arrow);
      else if ("+=-".includes(event.key)) zoomBy(event.key === "-" ? 0.8 : 1.25);
      else return;
      event.preventDefault();
    },
  };
  return { camera, size, shift, zoomBy, glideTo, handlers };
}
