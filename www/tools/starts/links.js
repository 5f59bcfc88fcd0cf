// The neighbour links, drawn over the board. They close over each cell that a ship leaves.

import { runOf } from "../../engine/runs.js";
import { fillCircle, outline } from "../../games/shapes.js";
import { clamp, ease } from "../../lib/numbers.js";
import { plainScene } from "../../model/plain-scene.js";

/**
 * @import { Grid, NeighbourLink } from "#wasm"
 * @import { Run } from "../../engine/runs.js"
 * @import { Surface } from "../../games/game.js"
 * @import { Pane, Scene } from "../../model/scene.js"
 */

/** In CSS pixels a cell. On smaller cells, only the newest links could be told apart. */
const ALL_DRAWN_FROM = 18;
/** In CSS pixels a cell: from here up, a link has a dot at either end. */
const DOTS_FROM = 40;
/** In cells: how far from a ship's centre a link begins, and how far it bends around a vacated cell. */
const [CLEARANCE, BEND] = [0.36, 0.3];
/** The seconds in which two links meet, and then those in which they bend. */
const [MEETING, BENDING] = [0.45, 0.45];

/** @type {(link: NeighbourLink, along: number, aside?: number) => [number, number]} */
const pointOf = ({ isDown, line }, along, aside = 0) =>
  isDown ? [line + 0.5 - aside, along] : [along, line + 0.5 - aside];

/** @type {(link: NeighbourLink, board: Grid) => number} The cells in its row or column. */
const sizeAlong = ({ isDown }, board) => (isDown ? board.rows : board.cols);

/** @type {(link: NeighbourLink, board: Grid) => boolean} */
const endsAtEdge = (link, board) => link.from < 0 || link.to === sizeAlong(link, board);

/** @type {(link: NeighbourLink, board: Grid) => number[]} Where along its line it begins and ends. */
const endsOf = (link, board) =>
  [link.from + 0.5 + CLEARANCE, link.to + 0.5 - CLEARANCE].map((end) =>
    clamp(end, 0, sizeAlong(link, board)),
  );

/** @type {(context: CanvasRenderingContext2D, link: NeighbourLink, pane: Pane) => void} */
function addToPath(context, link, { board, time }) {
  const [begin, end] = endsOf(link, board);
  const age = time - link.since;
  context.moveTo(...pointOf(link, begin));
  if (link.since < 0) {
    context.lineTo(...pointOf(link, end));
  } else if (age < MEETING) {
    const gap = CLEARANCE * (1 - ease(age / MEETING));
    context.lineTo(...pointOf(link, link.over + 0.5 - gap));
    context.moveTo(...pointOf(link, link.over + 0.5 + gap));
    context.lineTo(...pointOf(link, end));
  } else {
    // A cubic curve rises three quarters of the way to its handles.
    const lift = (BEND / 0.75) * ease((age - MEETING) / BENDING);
    const handles = /** @type {const} */ ([
      ...pointOf(link, begin + BEND, lift),
      ...pointOf(link, end - BEND, lift),
    ]);
    context.bezierCurveTo(...handles, ...pointOf(link, end));
  }
}

/** @type {(surface: Surface, links: NeighbourLink[], pane: Pane, colour: string, width: number) => void} */
function strokeLinks({ context, pixel }, links, pane, colour, width) {
  context.save();
  context.lineCap = "butt";
  for (const link of links) {
    context.beginPath();
    addToPath(context, link, pane);
    outline(context, colour, width);
  }
  context.restore();
  if (pixel > 1 / DOTS_FROM) return;
  for (const link of links) {
    for (const end of endsOf(link, pane.board))
      fillCircle(context, ...pointOf(link, end), width + 0.015, colour);
  }
}

/** @type {(surface: Surface, pane: Pane, run: Run) => void} */
function paintLinks(surface, pane, run) {
  const { palette, pixel, seen } = surface;
  const { board, time } = pane;
  const step = run.momentAt(time)?.step ?? 0;
  const [{ fromRow, fromCol }] = run.legs(step, step + 1);
  const launchedFrom = { top: fromRow, bottom: fromRow + 1, left: fromCol, right: fromCol + 1 };
  const { top, bottom, left, right } = pixel > 1 / ALL_DRAWN_FROM ? launchedFrom : seen;
  const links = run.neighbourLinks(time, top, Math.ceil(bottom), left, Math.ceil(right));
  const launch = run.ends[step - 1] ?? 0;
  // Links to the edge would crowd the picture, so they show only while they are new.
  const older = links.filter((link) => link.since !== launch && !endsAtEdge(link, board));
  const newest = links.filter((link) => link.since === launch);
  strokeLinks(surface, older, pane, palette.muted, Math.max(0.035, pixel));
  strokeLinks(surface, newest, pane, palette.flame, Math.max(0.08, 3 * pixel));
}

/** @type {(state: import("../../model/state.js").State) => Scene} */
export function linksScene(state) {
  const scene = plainScene(state);
  const [pane] = scene.panes;
  const [first] = state.solution.starts;
  if (first === undefined) return scene;
  // Before any launch, every game has the links of the intact board.
  const run = pane.run ?? runOf(state.board, first);
  /** @type {Pane["overlay"]} */
  const overlay = (surface, shown) => paintLinks(surface, shown, run);
  return {
    ...scene,
    panes: [{ ...pane, time: pane.run ? pane.time : 0, best: [], hidesTrails: true, overlay }],
  };
}
