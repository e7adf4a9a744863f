// The fewest presses for each lock of a file, by plain breadth-first search over an array of all its positions.
// A line has the number of sliders, their places from 0 to 6, and then each button's steps. The goal is every slider at 3.
#include <cstdint>
#include <fstream>
#include <iostream>
#include <vector>

constexpr int PLACES = 7, GOAL = 3;

static int fewest_presses(const std::vector<int> &start, const std::vector<std::vector<int>> &buttons) {
  const int sliders = static_cast<int>(start.size());
  std::vector<int> values(sliders), places(sliders);
  int positions = 1, first = 0, goal = 0;
  for (int slider = 0; slider < sliders; slider++) {
    values[slider] = positions;
    first += start[slider] * positions;
    goal += GOAL * positions;
    positions *= PLACES;
  }
  std::vector<int16_t> presses(positions, -1);
  std::vector<int> queue{first};
  presses[first] = 0;
  for (size_t next = 0; next < queue.size(); next++) {
    const int position = queue[next];
    if (position == goal) return presses[position];
    for (int slider = 0, rest = position; slider < sliders; slider++, rest /= PLACES) places[slider] = rest % PLACES;
    for (const auto &steps : buttons)
      for (int direction : {1, -1}) {
        int after = 0, slider = 0;
        for (; slider < sliders; slider++) {
          const int place = places[slider] + direction * steps[slider];
          if (place < 0 || place >= PLACES) break;
          after += place * values[slider];
        }
        if (slider < sliders || presses[after] >= 0) continue;
        presses[after] = static_cast<int16_t>(presses[position] + 1);
        queue.push_back(after);
      }
  }
  return -1;
}

int main(int argc, char **argv) {
  if (argc != 2) return 2;
  std::ifstream file(argv[1]);
  for (int sliders; file >> sliders;) {
    std::vector<int> start(sliders);
    std::vector<std::vector<int>> buttons(sliders, start);
    for (int &place : start) file >> place;
    for (auto &steps : buttons)
      for (int &step : steps) file >> step;
    std::cout << fewest_presses(start, buttons) << '\n';
  }
}
