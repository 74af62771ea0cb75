import { type EdgeLabel, Graph, type GraphLabel, layout, type NodeLabel } from "@dagrejs/dagre";
import { groupBy } from "@skillwright/repo/order";
import { pathMaker, type Spot } from "./edge-path.ts";

export const LINE_HEIGHT = 15;
const LETTERS_IN_LINE = 20;
/** Between the edges that join the same two boxes. */
const SIDE_BY_SIDE = 7;
const FONT = "13px system-ui, sans-serif";
/** Text that is scaled down further is hard to read. */
export const LEAST_SCALE = 0.85;

export interface GraphEdge {
  from: string;
  to: string;
  /** How it is drawn. */
  style: string;
}

export interface Drawing<Node> {
  width: number;
  height: number;
  /** `x` and `y` are a box's centre. */
  boxes: { node: Node; lines: string[]; x: number; y: number; width: number; height: number }[];
  paths: (GraphEdge & { path: string })[];
}

/** From left to right if that fits the room, and else in the direction that is narrower. */
export function layOut<Node extends { id: string; label: string }>(
  nodes: readonly Node[],
  edges: readonly GraphEdge[],
  room: number,
): Drawing<Node> {
  const pen = document.createElement("canvas").getContext("2d");
  if (pen) pen.font = FONT;
  const sized = nodes.map((node) => {
    const lines = wrapped(node.label);
    const text = Math.max(...lines.map((line) => pen?.measureText(line).width ?? 8 * line.length));
    return { node, lines, width: Math.ceil(text) + 32, height: lines.length * LINE_HEIGHT + 12 };
  });
  // A name such as "constructor" must not become a key of the library's objects.
  const keys = new Map(nodes.map(({ id }, index) => [id, `n${index}`]));
  const keyOf = (id: string) => keys.get(id) ?? "";
  const drawn = (rankdir: "LR" | "TB"): Drawing<Node> => {
    const graph = new Graph<GraphLabel, NodeLabel, EdgeLabel>({ multigraph: true });
    graph.setGraph({ rankdir, nodesep: 12, edgesep: 4, ranksep: 52, marginx: 10, marginy: 10 });
    for (const { node, width, height } of sized) graph.setNode(keyOf(node.id), { width, height });
    for (const { from, to, style } of edges) graph.setEdge(keyOf(from), keyOf(to), {}, style);
    layout(graph);
    const { width = 0, height = 0 } = graph.graph();
    const boxes = sized.map((box) => {
      const { x = 0, y = 0 } = graph.node(keyOf(box.node.id));
      return { ...box, x, y };
    });
    const isDownward = rankdir === "TB";
    const spotOf = ({
      x = 0,
      y = 0,
      width = 0,
      height = 0,
    }: Partial<Record<"x" | "y" | "width" | "height", number>>): Spot =>
      isDownward ? { along: y, across: x, depth: height } : { along: x, across: y, depth: width };
    const pathThrough = pathMaker(boxes.map(spotOf), isDownward);
    const paths = [...groupBy(edges, ({ from, to }) => [keyOf(from), keyOf(to)].sort().join()).values()].flatMap(
      (pair) =>
        pair.map(({ from, to, style }, index) => {
          const between = graph.edge(keyOf(from), keyOf(to), style).points?.slice(1, -1) ?? [];
          const spots = [graph.node(keyOf(from)), ...between, graph.node(keyOf(to))].map(spotOf);
          return { from, to, style, path: pathThrough(spots, (index - (pair.length - 1) / 2) * SIDE_BY_SIDE) };
        }),
    );
    return { width, height, boxes, paths };
  };
  const across = drawn("LR");
  if (across.width * LEAST_SCALE <= room) return across;
  const down = drawn("TB");
  return down.width < across.width ? down : across;
}

function wrapped(label: string): string[] {
  const lines: string[] = [];
  for (const piece of label.split(/(?<=[./ ])/)) {
    const last = lines.at(-1);
    if (last !== undefined && (last + piece).length <= LETTERS_IN_LINE) lines[lines.length - 1] += piece;
    else lines.push(piece);
  }
  return lines;
}
