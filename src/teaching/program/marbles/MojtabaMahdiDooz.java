public class MojtabaMahdiDooz {
  public String play(String board) {
    char[] row = board.toCharArray();
    row[0] = '-';
    int white = 0; // @begin
    while (true) {
      char next = at(row, white + 1);
      char beyond = at(row, white + 2);
      if (next == '-') { // @can-step
        white += 1; // @step
      } else if (beyond == '-') { // @can-jump
        white += 2; // @jump
      } else {
        row[white] = 'W';
        return new String(row); // @end
      }
    }
  }

  char at(char[] row, int i) {
    return i < row.length ? row[i] : '?';
  }
}
