#include <string>
using namespace std;

class MojtabaMahdiDooz {
public:
  string play(string board) {
    string row = board;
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
        return row; // @end
      }
    }
  }

private:
  char at(string& row, size_t i) {
    return i < row.size() ? row[i] : '?';
  }
};
