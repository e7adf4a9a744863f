// The fewest moves of Rubik's Clock by the plain method: try the sets of buttons by rising size. Elimination is carried
// along modulo 2 and modulo 3, and a set that passes both is tested modulo 4.
//
// The file has the steps of the 30 buttons, and then the change that each position needs, as 14 numbers each.

#include <array>
#include <fstream>
#include <iostream>
#include <vector>

constexpr int DIALS = 14;
constexpr int BUTTONS = 30;
constexpr int ROWS = BUTTONS + 1;
using Steps = std::array<int, DIALS>;

// A bit for each dial: where the steps are odd, and where they leave 1 or 2 when divided by 3.
struct Bits {
  unsigned odd = 0, one = 0, two = 0;
};
// The buttons, and after them the change that is needed.
using Rows = std::array<Bits, ROWS>;

static std::array<Steps, ROWS> steps;
static std::vector<int> chosen;

static Bits cleared(Bits row, const Bits& pivot) {
  if (row.odd & pivot.odd & -pivot.odd) row.odd ^= pivot.odd;
  const unsigned support = pivot.one | pivot.two;
  const unsigned place = support & -support;
  if ((row.one | row.two) & place) {
    const bool is_same = (row.one & place) == (pivot.one & place);
    const unsigned one = is_same ? pivot.two : pivot.one;
    const unsigned two = is_same ? pivot.one : pivot.two;
    const unsigned mixed = (row.one | two) ^ (row.two | one);
    row = {row.odd, (row.two | two) ^ mixed, (row.one | one) ^ mixed};
  }
  return row;
}

static bool solves_modulo_4() {
  std::vector<Steps> rows;
  for (int button : chosen) rows.push_back(steps[button]);
  rows.push_back(steps[BUTTONS]);
  // Odd pivots come first. Every row that is left then has only even entries.
  for (int pivot_bit : {1, 2}) {
    for (size_t pivot = 0; pivot + 1 < rows.size(); pivot++) {
      const Steps row = rows[pivot];
      int dial = 0;
      while (dial < DIALS && !(row[dial] & pivot_bit)) dial++;
      if (dial == DIALS) continue;
      for (Steps& other : rows) {
        const int times = pivot_bit == 1 ? other[dial] * row[dial] : other[dial] / 2;
        for (int each = 0; each < DIALS; each++) other[each] = (other[each] - times * row[each]) & 3;
      }
    }
  }
  for (int left : rows.back()) {
    if (left & 3) return false;
  }
  return true;
}

static bool has_set(const Rows& rows, int first, int lacking) {
  for (int button = first; button + lacking <= BUTTONS; button++) {
    Rows rest;
    rest[BUTTONS] = cleared(rows[BUTTONS], rows[button]);
    const bool may_solve = !(rest[BUTTONS].odd | rest[BUTTONS].one | rest[BUTTONS].two);
    if (lacking == 1 && !may_solve) continue;
    for (int later = button + 1; later < BUTTONS; later++) rest[later] = cleared(rows[later], rows[button]);
    chosen.push_back(button);
    const bool is_found = lacking == 1 ? solves_modulo_4() : has_set(rest, button + 1, lacking - 1);
    chosen.pop_back();
    if (is_found) return true;
  }
  return false;
}

static Bits read(std::istream& file, Steps& row) {
  Bits bits;
  for (int dial = 0; dial < DIALS; dial++) {
    file >> row[dial];
    bits.odd |= unsigned(row[dial] % 2) << dial;
    bits.one |= unsigned(row[dial] % 3 == 1) << dial;
    bits.two |= unsigned(row[dial] % 3 == 2) << dial;
  }
  return bits;
}

int main(int, char** argv) {
  std::ifstream file(argv[1]);
  Rows rows;
  for (int button = 0; button < BUTTONS; button++) rows[button] = read(file, steps[button]);
  for (rows[BUTTONS] = read(file, steps[BUTTONS]); file; rows[BUTTONS] = read(file, steps[BUTTONS])) {
    int moves = 1;
    while (!has_set(rows, 0, moves)) moves++;
    std::cout << moves << '\n';
  }
}
