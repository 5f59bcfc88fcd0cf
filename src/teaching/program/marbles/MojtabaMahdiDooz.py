class MojtabaMahdiDooz:
  def play(self, board):
    row = list(board)
    row[0] = "-"
    white = 0  # @begin
    while True:
      next = at(row, white + 1)
      beyond = at(row, white + 2)
      if next == "-":  # @can-step
        white += 1  # @step
      elif beyond == "-":  # @can-jump
        white += 2  # @jump
      else:
        row[white] = "W"
        return "".join(row)  # @end

def at(row, i):
  if i >= len(row):
    return None
  return row[i]
