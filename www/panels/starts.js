// The Starts tab: the heat map's legend, the ranked list, the brute force and the race.

import { factsOf } from "../engine/facts.js";
import { rankingOf } from "../engine/ranking.js";
import { gameOf } from "../games/game.js";
import { byId, element, onClick, set, setAttribute, setAvailable, setText } from "../lib/dom.js";
import { grouped } from "../lib/numbers.js";
import { HEAT } from "../lib/palette.js";
import { playFrom } from "../model/scene.js";
import { togglePin } from "../model/scenes/starts.js";
import { FROM_THE_TOP, IDLE, state, update } from "../model/state.js";
import { pagedList } from "./paged-list.js";

export function mountStarts() {
  const [body, single, hottest, waiting] = [
    "starts-body",
    "starts-single",
    "legend-high",
    "starts-waiting",
  ].map(byId);
  byId("legend").append(
    ...HEAT.map((colour) => {
      const swatch = element("i");
      swatch.style.background = colour;
      return swatch;
    }),
  );
  const sweep = onClick("sweep", () =>
    update(state.sweeps ? IDLE : { ...IDLE, sweeps: true, ...FROM_THE_TOP }),
  );
  const race = onClick("race", () => update({ ...IDLE, pins: state.pins ? null : [] }));
  const showRanking = pagedList(byId("ranking"), (index) => {
    const cell = state.solution ? rankingOf(state.solution).cellAt(index) : 0;
    if (state.pins) update(togglePin(state, cell));
    else playFrom(cell);
  });

  return (/** @type {import("../model/scene.js").Scene} */ { hidesAnswer }) => {
    const { board, solution, start, pins } = state;
    const { choosesStart } = factsOf(board.game);
    const ranking = choosesStart && solution?.isDone ? rankingOf(solution) : undefined;
    set(body, { hidden: !choosesStart });
    set(single, { hidden: choosesStart });
    set(waiting, { hidden: !!ranking && !hidesAnswer });
    setText(hottest, `${grouped(solution?.longest ?? 0)} s`);
    setAttribute(sweep, "aria-pressed", state.sweeps);
    setAttribute(race, "aria-pressed", !!pins);
    setAvailable(sweep, !!ranking?.count);
    setAvailable(race, (solution?.starts.length ?? 0) > 1);
    showRanking({
      source: hidesAnswer || ranking,
      count: hidesAnswer ? 0 : (ranking?.count ?? 0),
      current: ranking && start !== null && !pins ? ranking.indexOf(start) : -1,
      textOf(index) {
        const cell = ranking?.cellAt(index) ?? 0;
        const seconds = solution?.durations[cell] ?? 0;
        const star = seconds === solution?.longest ? " ★" : "";
        return [
          grouped(ranking?.placeOf(cell) ?? 0),
          `${grouped(seconds)} s from ${gameOf(board).nameCell(board, cell)}${star}`,
        ];
      },
    });
  };
}
