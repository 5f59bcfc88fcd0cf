// Calls DRIVER_FUNCTION in program.cpp on each board of boards.txt, and replies on standard error.
// It stands above the program, out of reach of macros such as `#define int long long`.

#include <cstdio>
#include <cstdlib>
#include <exception>
#include <iostream>
#include <memory>
#include <string>
#include <type_traits>
#include <vector>

namespace ships_and_marbles_driver {

template <class Value> std::string text_of(const Value& value) {
  if constexpr (std::is_arithmetic_v<Value>) return std::to_string(+value);
  else if constexpr (std::is_convertible_v<Value, std::string>) return value;
  else return std::string(value.begin(), value.end());
}

// The board is passed as a variable, which suits a parameter by value and by either kind of reference.
template <class Solve> std::string ships(Solve solve, std::string cells, std::size_t width) {
  using Characters = std::vector<char>;
  constexpr bool takes_strings = std::is_invocable_v<Solve, std::vector<std::string>&>;
  constexpr bool takes_characters = std::is_invocable_v<Solve, std::vector<Characters>&>;
  static_assert(takes_strings || takes_characters, "the function must be public, and take one vector<string>");
  std::vector<std::conditional_t<takes_strings, std::string, Characters>> rows;
  for (auto row = cells.begin(); row != cells.end(); row += width) rows.emplace_back(row, row + width);
  return text_of(solve(rows));
}

template <class Solve> std::string marbles(Solve solve, std::string cells, std::size_t) {
  static_assert(std::is_invocable_v<Solve, std::string&>, "the function must be public, and take one string");
  return text_of(solve(cells));
}

template <class Solve> void run(Solve solve) {
  std::FILE* boards = std::fopen("boards.txt", "r");
  for (auto stream : {&std::cout, &std::cerr, &std::clog}) stream->setstate(std::ios::badbit);
  std::fputs("[driver start]\n", stderr);
  static char cells[4096];
  for (int number = 1, width; std::fscanf(boards, "%*d %d %4095s", &width, cells) == 2; number++) {
    std::string reply;
    try {
      reply = "= " + DRIVER_GAME(solve, cells, width);
    } catch (const std::exception& error) {
      reply = std::string("! ") + error.what();
    } catch (...) {
      reply = "! an exception was thrown";
    }
    reply = "[driver " + std::to_string(number) + " " + reply.substr(0, 1000) + "]\n";
    std::fwrite(reply.data(), 1, reply.size(), stderr);
    std::fflush(stderr);
  }
}

void start();

}  // namespace ships_and_marbles_driver

int main() { ships_and_marbles_driver::start(); }

#define main main_of_the_program
#include "program.cpp"

void ships_and_marbles_driver::start() {
  ships_and_marbles_driver::run(
      [](auto& driver_board) -> decltype(DRIVER_FUNCTION(driver_board)) { return DRIVER_FUNCTION(driver_board); });
}
