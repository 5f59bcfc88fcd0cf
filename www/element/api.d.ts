/** A zero-based place on the board, or just outside it. */
export interface Position {
  row: number;
  col: number;
}

/** A flight of a ship, or a move of the white marble. */
export interface Step {
  /** From 0. */
  index: number;
  from: Position;
  to: Position;
  kind: string;
  seconds: number;
}

/** The `detail` of each event. */
export interface Details {
  change: { board: string; start: Position | null };
  solved: { answer: number | string };
  step: Step;
  ended: { duration: number };
  error: { message: string };
}

/** The properties that stand for the attributes of their names. */
export interface Reflected {
  theme: string;
  show: string;
  speed: string;
  editable: boolean;
  hideAnswer: boolean;
  autoplay: boolean;
  loop: boolean;
}

/** `<ships-and-marbles>`: a live board. */
export interface ShipsAndMarblesElement extends HTMLElement, Reflected {
  /** The rows, one to a line. It can be set to a text in any accepted form, or to an array of rows. */
  get board(): string;
  set board(board: string | readonly string[]);
  /** The chosen ship. It can also be set to `"row,col"` or `[row, col]`. */
  get start(): Position | null;
  set start(start: Position | readonly [number, number] | string | null);
  /** The time on the clock, in seconds for ships and in moves for marbles. Setting it pauses. */
  time: number;
  /** The longest game's seconds, or the final row of marbles. It is `undefined` until it is known. */
  readonly answer: number | string | undefined;
  /** The length of the chosen start's game or, with none chosen, of the best start's. */
  readonly duration: number;
  readonly paused: boolean;
  /** Plays the chosen start or, with none chosen, the best. */
  play(): void;
  pause(): void;

  addEventListener<Type extends keyof Details>(
    type: Type,
    listener: (event: CustomEvent<Details[Type]>) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(...given: Parameters<HTMLElement["addEventListener"]>): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "ships-and-marbles": ShipsAndMarblesElement;
  }
}
