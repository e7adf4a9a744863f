/* The fewest presses, by walking every solution in Gray order. It is handed one solution and
 * the quiet patterns, as lines of up to 1,536 bits, so it does no elimination.
 *
 * usage: gray FILE */
#include <stdint.h>
#include <stdio.h>

enum { WORDS = 24, MOST_LINES = 48 };
static _Alignas(64) uint64_t lines[MOST_LINES][WORDS];

int main(int argc, char **argv) {
  FILE *in = argc == 2 ? fopen(argv[1], "r") : NULL;
  if (!in) return 2;
  int count = 0;
  for (int c, place = 0; (c = fgetc(in)) != EOF; place++) {
    if (count == MOST_LINES || place == 64 * WORDS) return 2;
    lines[count][place / 64] |= (uint64_t)(c == '1') << place % 64;
    if (c == '\n') {
      count++;
      place = -1;
    }
  }
  if (count == 0) return 2;
  _Alignas(64) uint64_t current[WORDS] = {0};
  uint64_t best = UINT64_MAX;
  for (uint64_t step = 0; step < (uint64_t)1 << (count - 1); step++) {
    const uint64_t *line = lines[step ? __builtin_ctzll(step) + 1 : 0];
    uint64_t total = 0;
    for (int i = 0; i < WORDS; i++) total += __builtin_popcountll(current[i] ^= line[i]);
    if (total < best) best = total;
  }
  printf("%d\n", (int)best);
  return 0;
}
