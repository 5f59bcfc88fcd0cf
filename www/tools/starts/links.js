// The neighbour links, drawn over the board. They close over each cell that a ship leaves.

import { runOf } from "../../engine/runs.js";
import { fillCircle, outline } from "../../games/shapes.js";
import { ease } from "../../lib/numbers.js";
import { plainScene } from "../../model/plain-scene.js";

/**
 * @import { NeighbourLink } from "#wasm"
 * @import { Run } from "../../engine/runs.js"
 * @import { Surface } from "../../games/game.js"
 * @import { Pane, Scene } from "../../model/scene.js"
 */

/** In CSS pixels a cell. On smaller cells, only the newest links could be told apart. */
const ALL_DRAWN_FROM = 14;
/** In cells: how far from a ship's centre a link begins, and how far it bends around a vacated cell. */
const [CLEARANCE, BEND] = [0.36, 0.3];
/** The seconds in which two links meet, and then those in which they bend. */
const [MEETING, BENDING] = [0.45, 0.45];

/** @type {(surface: Surface, link: NeighbourLink, pane: Pane, isNewest: boolean) => void} */
function paintLink({ context, palette, pixel }, link, { board, time }, isNewest) {
  const { isDown, line, from, to, over, since } = link;
  const size = isDown ? board.rows : board.cols;
  const endsAtEdge = from < 0 || to === size;
  if (size === 1 || (endsAtEdge && !isNewest)) return;
  const shipEnds = [
    ...(from < 0 ? [] : [from + 0.5 + CLEARANCE]),
    ...(to < size ? [to + 0.5 - CLEARANCE] : []),
  ];
  const [begin, end] = [from < 0 ? 0 : shipEnds[0], to < size ? shipEnds[shipEnds.length - 1] : size];
  const [colour, width] = isNewest
    ? [palette.flame, Math.max(0.08, 3 * pixel)]
    : [palette.muted, Math.max(0.035, pixel)];
  context.save();
  // A column is drawn as a row, mirrored in the diagonal.
  if (isDown) context.transform(0, 1, 1, 0, 0, 0);
  const y = line + 0.5;
  const age = since < 0 ? 0 : time - since;
  context.beginPath();
  context.moveTo(begin, y);
  if (since >= 0 && age < MEETING) {
    const gap = CLEARANCE * (1 - ease(age / MEETING));
    context.lineTo(over + 0.5 - gap, y);
    context.moveTo(over + 0.5 + gap, y);
    context.lineTo(end, y);
  } else {
    const height = y - (4 / 3) * BEND * ease((age - MEETING) / BENDING);
    context.bezierCurveTo(begin + 0.3, height, end - 0.3, height, end, y);
  }
  if (endsAtEdge) context.setLineDash([0, 2 * width]);
  outline(context, colour, width);
  for (const x of shipEnds) fillCircle(context, x, y, width + 0.015, colour);
  context.restore();
}

/** @type {(surface: Surface, pane: Pane, run: Run) => void} */
function paintLinks(surface, pane, run) {
  const step = run.momentAt(pane.time)?.step ?? 0;
  const [{ fromRow, fromCol }] = run.legs(step, step + 1);
  const launchedFrom = { top: fromRow, bottom: fromRow + 1, left: fromCol, right: fromCol + 1 };
  const { top, bottom, left, right } = surface.pixel > 1 / ALL_DRAWN_FROM ? launchedFrom : surface.seen;
  const launch = run.ends[step - 1] ?? 0;
  for (const link of run.neighbourLinks(pane.time, top, Math.ceil(bottom), left, Math.ceil(right))) {
    paintLink(surface, link, pane, link.since === launch);
  }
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
