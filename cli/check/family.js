// A program with the processes that it started: what they use, and how to end them all.

import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";

/**
 * @typedef {object} Member
 * @property {number} pid
 * @property {number} time Milliseconds on a processor.
 * @property {number} memory Bytes in use.
 * @property {() => boolean} wantsProcessor False while it sleeps or waits for input.
 */

/** The variable that marks a family's environment, by which a child that left the process group is found. */
export const FAMILY_VARIABLE = "SHIPS_AND_MARBLES_RUN";

/** Linux counts processor time in hundredths of a second. */
const TICK = 10;
const COMMAND_BEGAN = statOf("self").began;

export class Family {
  /** So that a stranger is read only once. @type {Map<string, boolean>} */
  #isMember = new Map();

  /**
   * @param {import("node:child_process").ChildProcess} first It leads a process group.
   * @param {string} mark Its value of {@link FAMILY_VARIABLE}.
   */
  constructor(first, mark) {
    this.first = first;
    this.leader = /** @type {number} */ (first.pid);
    this.mark = `${FAMILY_VARIABLE}=${mark}\0`;
  }

  /** Empty on Windows, which has no quick way to ask. @returns {Member[]} */
  members() {
    if (process.platform === "win32") return [];
    return process.platform === "linux" ? this.#fromProc() : this.#fromPs();
  }

  end() {
    if (process.platform === "win32") {
      // Windows finds children through their parent, and soon gives an ended parent's number to another.
      if (this.first.exitCode === null) spawnSync("taskkill", ["/pid", `${this.leader}`, "/t", "/f"]);
      return;
    }
    kill(-this.leader);
    for (const { pid } of this.members()) kill(pid);
  }

  #fromProc() {
    const pids = readdirSync("/proc").filter((name) => /^\d/.test(name));
    // Only what is known of living processes is kept, because a number may be used again.
    this.#isMember = new Map(pids.map((pid) => [pid, this.#isMember.get(pid) ?? this.#includes(pid)]));
    return pids.filter((pid) => this.#isMember.get(pid)).map(linuxMember);
  }

  /** @param {string} pid */
  #includes(pid) {
    const { group, began } = statOf(pid);
    if (group === this.leader) return true;
    return began >= COMMAND_BEGAN && readProc(`${pid}/environ`).includes(this.mark);
  }

  #fromPs() {
    const { stdout } = spawnSync("ps", ["-A", "-o", "pid=,pgid=,rss=,state=,time="], { encoding: "utf8" });
    const rows = (stdout ?? "").split("\n").map((line) => line.trim().split(/\s+/));
    return rows
      .filter(([, group]) => Number(group) === this.leader)
      .map(([pid, , kilobytes, state, clock]) => ({
        pid: Number(pid),
        time: 1000 * clock.split(":").reduce((total, part) => 60 * total + Number(part), 0),
        memory: 1024 * Number(kilobytes),
        wantsProcessor: () => /^[RUD]/.test(state),
      }));
  }
}

/**
 * @param {string} pid
 * @returns {Member}
 */
function linuxMember(pid) {
  const threads = () => unlessGone(() => readdirSync(`/proc/${pid}/task`), []);
  return {
    pid: Number(pid),
    time: TICK * statOf(pid).ticks,
    memory: 1024 * Number(/VmRSS:\s*(\d+)/.exec(readProc(`${pid}/status`))?.[1] ?? 0),
    wantsProcessor: () => threads().some((thread) => /[RD]/.test(statOf(`${pid}/task/${thread}`).state)),
  };
}

/** The fields are those of proc(5), after the name. The ticks include children that have ended. @param {string} path */
function statOf(path) {
  const line = readProc(`${path}/stat`);
  const fields = line.slice(line.lastIndexOf(")") + 2).split(" ");
  const ticks = fields.slice(11, 15).reduce((total, field) => total + Number(field), 0);
  return { state: fields[0], group: Number(fields[2]), began: Number(fields[19]), ticks };
}

/** @param {string} path */
function readProc(path) {
  return unlessGone(() => readFileSync(`/proc/${path}`, "latin1"), "");
}

/** @param {number} pid */
const kill = (pid) => unlessGone(() => process.kill(pid, "SIGKILL"), false);

/**
 * A process may end at any moment, or belong to another user.
 * @template Value
 * @param {() => Value} action
 * @param {Value} otherwise
 */
function unlessGone(action, otherwise) {
  try {
    return action();
  } catch {
    return otherwise;
  }
}
