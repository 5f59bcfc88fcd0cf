// How ships look and are spoken of.

import { grouped } from "../lib/numbers.js";
import { locate, paintRun } from "./ships-flight.js";
import { paintHistory } from "./ships-history.js";
import { colourOf, paintTile } from "./ships-sprites.js";
import { paintPreview } from "./ships-trails.js";

/** @type {import("./game.js").GameStyle} */
export const ships = {
  title: "Ships",
  rule: "A ship flies one cell a second. If it hits another, it is gone and that one takes off, until one leaves the board.",
  question: "Which start lasts longest?",
  prompt: "Click a ship to launch it.",
  editHint: "Drag to draw. Click a ship to turn it, or type < > ^ v . at the cursor.",
  answerLabel: "Longest game",
  unit: "s",
  stepName: "crash",
  remainingLabel: "Ships left",
  pace: 2.5,
  pieceNames: {
    ".": "empty",
    ">": "ship facing right",
    v: "ship facing down",
    "<": "ship facing left",
    "^": "ship facing up",
  },
  symbolSample: ">v",
  questions: ["longest", "seconds", "next"],
  nameCell: ({ cols }, cell) => `(${Math.floor(cell / cols)},${cell % cols})`,
  layOut: ({ rows, cols }) => ({
    across: cols,
    lines: rows,
    pitch: 1,
    margin: 0.9,
    history: rows === 1 ? { clockWidth: grouped(cols * cols).length + 2 } : undefined,
  }),
  paintTile,
  paintRun,
  paintPreview,
  paintHistory,
  locate,
  threadColour: (palette, symbol) => (symbol === "." ? undefined : colourOf(palette, symbol)),
  clockLabel: (seconds) => `${grouped(seconds)} s`,
  pieceAlong(across, down) {
    if (Math.abs(across) >= Math.abs(down)) return across < 0 ? "<" : ">";
    return down < 0 ? "^" : "v";
  },
};
