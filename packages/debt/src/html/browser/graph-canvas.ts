import { html, type Markup } from "../shared/markup.ts";
import { fill, one } from "./dom.ts";
import { type Drawing, type GraphEdge, LEAST_SCALE, LINE_HEIGHT, layOut } from "./graph-layout.ts";

/** Past this, a drawing takes seconds and shows nothing. */
const MOST_NODES = 200;

export interface GraphNode {
  id: string;
  label: string;
  /** Where choosing it leads. */
  address: string;
  /** Its classes in the styles. */
  style: string;
}

/** Draws a graph in a section. One that is too wide to read scrolls, and starts at the chosen node. */
export function drawGraph(section: Element, nodes: readonly GraphNode[], edges: readonly GraphEdge[], chosen?: string) {
  const canvas = one(".canvas", HTMLElement, section);
  if (nodes.length > MOST_NODES) {
    fill(canvas, html`<p>With ${nodes.length} boxes, there are too many to draw. Choose one above.</p>`);
    return;
  }
  const drawing = layOut(nodes, edges, canvas.clientWidth);
  const { width, height, boxes, paths } = drawing;
  const arrow = `${section.id}-arrow`;
  fill(
    canvas,
    html`<svg viewBox="0 0 ${width} ${height}" style="max-width:${width}px;--least:${width * LEAST_SCALE}px">
      <marker id="${arrow}" viewBox="0 0 8 8" refX="8" refY="4" markerWidth="7" markerHeight="7" markerUnits="userSpaceOnUse" orient="auto"><polygon points="0,0 8,4 0,8"/></marker>
      ${paths.map(({ style, path }) => html`<path class="${style}" d="${path}" marker-end="url(#${arrow})"/>`)}
      ${boxes.map((box) => boxOf(box, box.node.id === chosen))}
    </svg>`,
  );
  // Among many edges, those of the box under the pointer or the focus stand out.
  const lines = canvas.querySelectorAll("path");
  for (const [place, box] of canvas.querySelectorAll("a").entries()) {
    const id = boxes[place]?.node.id;
    const own = paths.flatMap(({ from, to }, index) => (from === id || to === id ? (lines[index] ?? []) : []));
    for (const [type, isLit] of Object.entries({ pointerenter: true, focus: true, pointerleave: false, blur: false }))
      box.addEventListener(type, () => {
        for (const line of own) line.classList.toggle("lit", isLit);
      });
  }
  const start = boxes.find(({ node }) => node.id === chosen) ?? { x: width / 2, y: height / 2 };
  const scale = canvas.scrollWidth / width;
  canvas.scrollTo(start.x * scale - canvas.clientWidth / 2, start.y * scale - canvas.clientHeight / 2);
  section.classList.toggle("overflowing", width * LEAST_SCALE > canvas.clientWidth);
}

function boxOf({ node, lines, x, y, width, height }: Drawing<GraphNode>["boxes"][number], isChosen: boolean): Markup {
  const texts = lines.map((line, index) => html`<tspan x="23" y="${18 + index * LINE_HEIGHT}">${line}</tspan>`);
  return html`<a href="${node.address}" class="${node.style} ${isChosen && "chosen"}" aria-label="${node.label}" transform="translate(${x - width / 2} ${y - height / 2})">
    <rect width="${width}" height="${height}"/><circle cx="13" cy="${height / 2}" r="4"/><text>${texts}</text></a>`;
}
