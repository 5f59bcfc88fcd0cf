#include <algorithm>
#include <string>
#include <vector>
using namespace std;
using Grid = vector<string>;

class EllysGame {
public:
  int getMax(Grid board) {
    rows = board.size();
    cols = board[0].size();
    int best = 0; // @prepare
    for (int r = 0; r < rows; r++)
      for (int c = 0; c < cols; c++)
        if (board[r][c] != '.') {
          Grid grid = board; // @copy
          int seconds = fly(grid, r, c);
          best = max(best, seconds); // @score
        }
    return best; // @answer
  }

  int fly(Grid& grid, int r, int c) {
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

private:
  int rows, cols;

  bool isOnGrid(int r, int c) {
    return 0 <= r && r < rows
        && 0 <= c && c < cols;
  }
};
