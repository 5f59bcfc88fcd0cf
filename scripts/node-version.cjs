// Stops a Node that is too old with a plain sentence. It runs first and alone, in syntax that every
// Node reads, because an old one fails on the other scripts before it has run a line of them.

/** TypeScript's compiler does not start on an older one. */
const OLDEST_THAT_BUILDS = "20.10";

/**
 * @param {string} oldest
 * @param {string} task
 */
function requireNode(oldest, task) {
  const { node } = process.versions;
  if (node.localeCompare(oldest, "en", { numeric: true }) >= 0) return;
  console.error(`${task} Ships and Marbles needs Node ${oldest} or later, and this is ${node}.`);
  console.error("Install a current one from https://nodejs.org, then run this again.");
  process.exit(1);
}

module.exports = requireNode;
if (require.main === module) requireNode(OLDEST_THAT_BUILDS, "Building");
