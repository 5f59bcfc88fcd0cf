class EllysGame:
  def getMax(self, board):
    best = 0  # @prepare
    for r in range(len(board)):
      for c in range(len(board[0])):
        if board[r][c] != ".":
          grid = copy(board)  # @copy
          seconds = fly(grid, r, c)
          best = max(best, seconds)  # @score
    return best  # @answer

def fly(grid, r, c):
  seconds = 0  # @begin
  while is_on(grid, r, c):
    if grid[r][c] != ".":  # @hit
      heading = grid[r][c]
      grid[r][c] = "."  # @launch
    if heading == "<": c -= 1  # @left
    if heading == ">": c += 1  # @right
    if heading == "^": r -= 1  # @up
    if heading == "v": r += 1  # @down
    seconds += 1
  return seconds  # @end

def is_on(grid, r, c):
  return (0 <= r < len(grid) and
          0 <= c < len(grid[0]))

def copy(board):
  return [list(row) for row in board]
