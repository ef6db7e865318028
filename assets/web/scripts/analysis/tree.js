// The server's list of nodes, linked up and named by their lines.

/** @import { TreeNode } from "../types.js" */

/** @typedef {Omit<TreeNode, "parent"> & { line: string, parent: Branch | null, children: Branch[] }} Branch */

/**
 * @param {string} line
 * @param {string} move
 */
export function extend(line, move) {
  return line ? `${line} ${move}` : move;
}

/**
 * Whether `line` is `start`, or goes on from it.
 * @param {string} line
 * @param {string} start
 */
export function passesThrough(line, start) {
  return start === "" || line === start || line.startsWith(`${start} `);
}

/**
 * @param {TreeNode[]} nodes
 * @returns {Map<string, Branch>}
 */
export function link(nodes) {
  /** @type {Branch[]} */
  const branches = [];
  for (const node of nodes) {
    const parent = node.parent === null ? null : (branches[node.parent] ?? null);
    const line = parent && node.move ? extend(parent.line, node.move.id) : "";
    const branch = { ...node, line, parent, children: [] };
    parent?.children.push(branch);
    branches.push(branch);
  }
  return new Map(branches.map((branch) => [branch.line, branch]));
}

/**
 * The end of the main line from here.
 * @param {Branch} branch
 */
export function tipOf(branch) {
  let tip = branch;
  while (tip.children[0]) tip = tip.children[0];
  return tip;
}

/**
 * The first move of the innermost variation that holds this node, or nothing on the main line.
 * @param {Branch} branch
 */
export function variationOf(branch) {
  for (let node = branch; node.parent; node = node.parent) {
    if (node.parent.children[0] !== node) return node;
  }
  return null;
}
