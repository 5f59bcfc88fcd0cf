// Stops a Node that is too old with a plain sentence. It runs first and alone, in syntax that every
// Node reads, because an old one fails on the other scripts before it has run a line of them.

/** TypeScript's compiler does not start on an older one. */
const OLDEST = "20.10";
const { node } = process.versions;

if (node.localeCompare(OLDEST, "en", { numeric: true }) < 0) {
  console.error(`Building Ships and Marbles needs Node ${OLDEST} or later, and this is ${node}.`);
  console.error("Install a current one from https://nodejs.org, then run this again.");
  process.exit(1);
}
