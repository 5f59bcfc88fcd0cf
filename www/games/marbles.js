// How marbles look, move and are spoken of.

import { locate, paintHistory, paintRun } from "./marbles-moves.js";
import { paintTile, paintTrack } from "./marbles-sprites.js";

/** In CSS pixels a cell. A row stays on one line, above its history, while its cells are this large. */
const SMALLEST_ON_ONE_LINE = 13;
/** A wrapped row takes no more lines than give it cells of this size. */
const ROOMY_CELL = 26;
/** A wrapped line has room for a jump above its cells and for numbers below them. */
const WRAPPED_PITCH = 2;

/** @type {import("./game.js").GameStyle["layOut"]} */
function layOut({ cols }, width, height) {
  const cellSize = (/** @type {number} */ across) =>
    Math.min(width / (across + 2), height / (Math.ceil(cols / across) * WRAPPED_PITCH + 0.5));
  let across = cols;
  // Lines of whole fives keep the numbers easy to follow.
  for (let fewer = 5 * Math.floor(cols / 5); fewer >= 10 && cellSize(across) < ROOMY_CELL; fewer -= 5) {
    if (cellSize(fewer) > cellSize(across)) across = fewer;
  }
  if (width / (cols + 2) >= SMALLEST_ON_ONE_LINE || cellSize(across) < 1.25 * cellSize(cols)) {
    return { across: cols, lines: 1, pitch: 1, margin: 0.3, history: { clockWidth: `${cols}`.length } };
  }
  return { across, lines: Math.ceil(cols / across), pitch: WRAPPED_PITCH, margin: 0.8 };
}

/** @type {import("./game.js").GameStyle} */
export const marbles = {
  title: "Marbles",
  rule: "White steps right onto an empty cell, or jumps over one black marble, until it cannot move.",
  question: "Where does white stop?",
  prompt: "Click the white marble to make its next move.",
  editHint: "Click or drag to add and remove marbles, or type B and - at the cursor.",
  answerLabel: "Final row",
  unit: "moves",
  stepName: "move",
  remainingLabel: "Cells ahead",
  pace: 1.6,
  pieceNames: { "-": "empty", W: "white marble", B: "black marble" },
  symbolSample: "WB",
  questions: ["stop"],
  nameCell: (_, cell) => `cell ${cell}`,
  layOut,
  paintTile,
  paintTrack,
  paintRun,
  paintHistory,
  locate,
  threadColour: (palette, symbol) => (symbol === "B" ? palette.muted : undefined),
  clockLabel: (moves) => `${moves}`,
};
