// Where the nodes go. They are numbered in pre-order, so a question's yes branch is the next node,
// and nothing here recurses, however deep the tree.
import type { TreeNode, TreeView } from "../views";

export const BOX = { width: 156, height: 58 };
const SLOT = 172;
const LEVEL = 118;

export class Shape {
  private readonly sizes: Int32Array;

  constructor(readonly nodes: TreeNode[]) {
    this.sizes = new Int32Array(nodes.length);
    for (let node = nodes.length - 1; node >= 0; node--) {
      this.sizes[node] = this.asks(node)
        ? 1 + this.size(node + 1) + this.size(this.follow(node, false))
        : 1;
    }
  }

  asks(node: number): boolean {
    return this.nodes[node]?.question !== undefined;
  }

  text(node: number): string {
    return this.nodes[node]?.question ?? this.nodes[node]?.answer ?? "";
  }

  size(node: number): number {
    return this.sizes[node] ?? 0;
  }

  follow(node: number, yes: boolean): number {
    return node + 1 + (yes ? 0 : this.size(node + 1));
  }

  /** The nodes from the root to where the game is. Others' lessons may have moved its leaf down. */
  trail(view: TreeView): number[] {
    const trail = [0];
    let node = 0;
    const step = (yes: boolean) => {
      node = this.follow(node, yes);
      trail.push(node);
    };
    for (const reply of view.path) if (this.asks(node)) step(reply === "y");
    const wanted = view.lesson?.name ?? view.guess?.answer;
    let leaf = node;
    const end = node + this.size(node);
    while (leaf < end && (wanted === undefined || this.nodes[leaf]?.answer !== wanted)) leaf++;
    while (leaf < end && node !== leaf) step(leaf < this.follow(node, false));
    return trail;
  }
}

export type Spot = {
  node: number;
  x: number;
  y: number;
  isOpen: boolean;
  yes: boolean;
  parent?: Spot;
};

/** Gives each end of the drawing a slot, and centres a question over its two branches. */
export function layOut(shape: Shape, isOpen: (node: number, parent?: Spot) => boolean): Spot[] {
  const spots: Spot[] = [];
  const due: Pick<Spot, "node" | "yes" | "parent">[] = [{ node: 0, yes: true }];
  let slots = 0;
  for (let next = due.pop(); next; next = due.pop()) {
    const { node, parent } = next;
    const opens = shape.asks(node) && isOpen(node, parent);
    const spot = {
      ...next,
      x: opens ? 0 : SLOT * slots++,
      y: parent ? parent.y + LEVEL : 0,
      isOpen: opens,
    };
    spots.push(spot);
    if (!opens) continue;
    for (const yes of [false, true]) due.push({ node: shape.follow(node, yes), yes, parent: spot });
  }
  for (const { parent, x } of [...spots].reverse()) if (parent) parent.x += x / 2;
  return spots;
}
