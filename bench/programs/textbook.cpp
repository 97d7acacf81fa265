// The textbook search as a contestant's program, for valid input: textbook hdu1429|keytask < FILE
#include "textbook.hpp"

#include <cctype>
#include <cinttypes>
#include <cstdio>
#include <string_view>

using keymaze::bench::Textbook;

int main(int argc, char** argv) {
  if (argc != 2) return 2;
  const bool hdu = std::string_view(argv[1]) == "hdu1429";
  Textbook search = hdu ? Textbook('*', '@', '^') : Textbook('#', '*', 'X');
  for (const char key : std::string_view(hdu ? "abcdefghij" : "byrg")) {
    search.add_colour(key, static_cast<Textbook::Byte>(std::toupper(key)));
  }
  std::array<char, 1025> symbols{};
  std::int64_t deadline = INT64_MAX;
  for (int rows = 0, columns = 0; std::scanf("%d %d", &rows, &columns) == 2 && rows > 0;) {
    if (hdu && std::scanf("%" SCNd64, &deadline) != 1) return 2;
    search.reshape(rows, columns);
    for (int row = 0; row < rows; ++row) {
      if (std::scanf("%1024s", symbols.data()) != 1) return 2;
      search.set_row(row, symbols.data());
    }
    const int steps = search.solve(deadline);
    if (hdu) {
      std::printf("%d\n", steps);
    } else if (steps == Textbook::kNoEscape) {
      std::puts("The poor student is trapped!");
    } else {
      std::printf("Escape possible in %d steps.\n", steps);
    }
  }
  return 0;
}
