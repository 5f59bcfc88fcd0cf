function getMax(board) {
  const rows = board.length;
  const cols = board[0].length;
  let best = 0; // @prepare
  for (let r = 0; r < rows; r++)
    for (let c = 0; c < cols; c++)
      if (board[r][c] !== ".") {
        const grid = copy(board); // @copy
        const seconds = fly(grid, r, c);
        best = Math.max(best, seconds); // @score
      }
  return best; // @answer
}

function fly(grid, r, c) {
  let heading;
  let seconds = 0; // @begin
  while (isOn(grid, r, c)) {
    if (grid[r][c] !== ".") { // @hit
      heading = grid[r][c];
      grid[r][c] = "."; // @launch
    }
    if (heading === "<") c--; // @left
    if (heading === ">") c++; // @right
    if (heading === "^") r--; // @up
    if (heading === "v") r++; // @down
    seconds++;
  }
  return seconds; // @end
}

function isOn(grid, r, c) {
  return 0 <= r && r < grid.length
      && 0 <= c && c < grid[0].length;
}

function copy(board) {
  return board.map((row) => [...row]);
}
