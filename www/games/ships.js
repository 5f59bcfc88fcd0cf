// How ships look and are spoken of.

import examples from "./examples.json" with { type: "json" };
import { locate, paintPreview, paintRun } from "./ships-flight.js";
import { paintTile } from "./ships-sprites.js";

/** @type {import("./game.js").GameStyle} */
export const ships = {
  title: "Ships",
  rule: "A ship flies straight until it hits another, which takes off in turn, or until it leaves the board.",
  prompt: "Click a ship to launch it.",
  editHint: "Drag to draw. Click a ship to turn it, or type < > ^ v . at the cursor.",
  answerLabel: "Longest game",
  unit: "s",
  stepName: "crash",
  remainingLabel: "Ships left",
  pace: 2.5,
  cellCentre: 0.5,
  pieceNames: {
    ".": "empty",
    ">": "ship facing right",
    v: "ship facing down",
    "<": "ship facing left",
    "^": "ship facing up",
  },
  examples: examples.ships,
  firstShown: 0,
  questions: ["longest", "next"],
  nameCell: ({ cols }, cell) => `(${Math.floor(cell / cols)},${cell % cols})`,
  layOut: ({ rows, cols }) => ({ across: cols, lines: rows, pitch: 1 }),
  paintTile,
  paintRun,
  paintPreview,
  locate,
  pieceAlong(across, down) {
    if (Math.abs(across) >= Math.abs(down)) return across < 0 ? "<" : ">";
    return down < 0 ? "^" : "v";
  },
};
