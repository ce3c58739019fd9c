import "./chart.css";
import { type MarkOptions, type PlotOptions, plot } from "@observablehq/plot";
import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Figures, FiguresTable } from "./figures-table.tsx";

export const SERIES_COLOURS = 6;

export function seriesColour(index: number): string {
  return `var(--series-${(index % SERIES_COLOURS) + 1})`;
}

/** Lines differ by dashes as well as by colour. */
export function seriesDashes(index: number): string {
  return ["none", "7 3", "2 3", "9 3 2 3"][index % 4] ?? "none";
}

export function seriesLine(index: number): MarkOptions {
  return {
    stroke: seriesColour(index),
    strokeDasharray: seriesDashes(index),
    strokeWidth: 3,
    strokeLinecap: "butt",
  };
}

export function Legend({ names }: { names: readonly string[] }): JSX.Element {
  return (
    <ul class="legend">
      {names.map((name, index) => (
        <li key={index}>
          <svg viewBox="0 0 28 8" aria-hidden="true">
            <path
              d="M0 4h28"
              stroke={seriesColour(index)}
              stroke-width="3"
              stroke-dasharray={seriesDashes(index)}
            />
          </svg>
          <bdi>{name}</bdi>
        </li>
      ))}
    </ul>
  );
}

interface ChartProps {
  readonly title: string;
  /** What the picture shows, for those who cannot see it. */
  readonly description: string;
  /** Given the width in the chart's own units, in which text is 13 high. */
  readonly draw: (width: number) => PlotOptions;
  readonly figures: Figures;
  /** A legend, or a control. */
  readonly children?: ComponentChildren;
}

/** Charts are laid out for 16-pixel text and then scaled, so that they grow with the page on a projector. */
const LAYOUT_TEXT_SIZE = 16;
/** A chart that is hidden on screen may still be printed. */
const UNSEEN_WIDTH = 700;

/** A titled picture, with its table of numbers. */
export function Chart({ title, description, draw, figures, children }: ChartProps): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  const width = useSignal(0);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      const scale =
        Number.parseFloat(getComputedStyle(entry?.target ?? document.body).fontSize) / LAYOUT_TEXT_SIZE;
      // Redrawing changes the height, which an observer may not do while it is being told of sizes.
      requestAnimationFrame(() => {
        width.value = Math.round((entry?.contentRect.width ?? 0) / scale) || width.peek() || UNSEEN_WIDTH;
      });
    });
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, []);

  const measured = width.value;
  useLayoutEffect(() => {
    if (measured === 0) return;
    const picture = plot({
      width: measured,
      height: 260,
      marginTop: 30,
      marginBottom: 44,
      marginLeft: 48,
      ...draw(measured),
      figure: false,
    });
    // Plot's own <style> would break the content security policy, so chart.css has its rules.
    picture.querySelector("style")?.remove();
    picture.setAttribute("aria-hidden", "true");
    frame.current?.replaceChildren(picture);
  });

  return (
    <figure class="chart">
      <figcaption>{title}</figcaption>
      {children}
      <div ref={frame} class="chart-frame" role="img" aria-label={description} />
      <details class="fold">
        <summary>The numbers</summary>
        <FiguresTable label={title} figures={figures} />
      </details>
    </figure>
  );
}
