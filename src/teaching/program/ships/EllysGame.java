public class EllysGame {
  int rows, cols;

  public int getMax(String[] board) {
    rows = board.length;
    cols = board[0].length();
    int best = 0; // @prepare
    for (int r = 0; r < rows; r++)
      for (int c = 0; c < cols; c++)
        if (board[r].charAt(c) != '.') {
          char[][] grid = copy(board); // @copy
          int seconds = fly(grid, r, c);
          best = Math.max(best, seconds); // @score
        }
    return best; // @answer
  }

  int fly(char[][] grid, int r, int c) {
    char heading = '?';
    int seconds = 0; // @begin
    while (isOnGrid(r, c)) {
      if (grid[r][c] != '.') { // @hit
        heading = grid[r][c];
        grid[r][c] = '.'; // @launch
      }
      if (heading == '<') c--; // @left
      if (heading == '>') c++; // @right
      if (heading == '^') r--; // @up
      if (heading == 'v') r++; // @down
      seconds++;
    }
    return seconds; // @end
  }

  boolean isOnGrid(int r, int c) {
    return 0 <= r && r < rows
        && 0 <= c && c < cols;
  }

  char[][] copy(String[] board) {
    char[][] grid = new char[rows][];
    for (int r = 0; r < rows; r++)
      grid[r] = board[r].toCharArray();
    return grid;
  }
}
