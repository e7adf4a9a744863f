/* Lights Out on a binary PBM with M4RI: chase once, build the first-row matrix by its
 * three-term recurrence, solve it, and chase again.
 *
 * usage: m4ri BOARD.pbm PRESSES.pbm */
#include <m4ri/m4ri.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int rows, columns, width;

/* above ^= the side neighbours of here. */
static void add_sides(word *restrict above, const word *restrict here) {
  for (int i = 0; i < width; i++) above[i] ^= here[i] << 1 ^ here[i] >> 1;
  for (int i = 1; i < width; i++) above[i] ^= here[i - 1] >> 63;
  for (int i = 1; i < width; i++) above[i - 1] ^= here[i] << 63;
  above[width - 1] &= ~(word)0 >> (63 - (columns - 1) % 64);
}

/* Chases from `first` and leaves the leftover there. With `keep`, presses replace the lights. */
static void chase(word *lights, word *first, int keep) {
  word *buffer = calloc(2 * (size_t)width, sizeof(word)), *above = buffer, *here = buffer + width;
  memcpy(here, first, width * sizeof(word));
  for (size_t r = 0; r < (size_t)rows; r++) {
    for (int i = 0; i < width; i++) above[i] ^= here[i] ^ (lights ? lights[r * width + i] : 0);
    add_sides(above, here);
    if (lights && keep) memcpy(lights + r * width, here, width * sizeof(word));
    word *next = above;
    above = here;
    here = next;
  }
  memcpy(first, here, width * sizeof(word));
  free(buffer);
}

static void mirror_bytes(word *words, size_t count) {
  for (size_t i = 0; i < count; i++) {
    word w = words[i];
    w = (w & 0x5555555555555555) << 1 | (w >> 1 & 0x5555555555555555);
    w = (w & 0x3333333333333333) << 2 | (w >> 2 & 0x3333333333333333);
    words[i] = (w & 0x0f0f0f0f0f0f0f0f) << 4 | (w >> 4 & 0x0f0f0f0f0f0f0f0f);
  }
}

int main(int argc, char **argv) {
  FILE *in = argc == 3 ? fopen(argv[1], "rb") : NULL;
  if (!in || fscanf(in, "P4 %d %d", &columns, &rows) != 2 || fgetc(in) == EOF) return 2;
  width = (columns + 63) / 64;
  size_t bytes = (columns + 7) / 8, words = (size_t)rows * width;
  word *lights = calloc(words, sizeof(word)), *row = calloc(width, sizeof(word));
  for (size_t r = 0; r < (size_t)rows; r++)
    if (fread(lights + r * width, 1, bytes, in) != bytes) return 2;
  mirror_bytes(lights, words);

  chase(lights, row, 0);
  mzd_t *matrix = mzd_init(columns, columns), *right = mzd_init(columns, 1);
  for (int j = 0; j < columns; j++) mzd_write_bit(right, j, 0, row[j / 64] >> j % 64 & 1);
  /* The matrix is symmetric and commutes with taking side neighbours, so one chase gives its
   * first row and the recurrence gives the rest. */
  mzd_write_bit(matrix, 0, 0, 1);
  chase(NULL, mzd_row(matrix, 0), 0);
  for (int j = 1; j < columns; j++) {
    if (j > 1) memcpy(mzd_row(matrix, j), mzd_row(matrix, j - 2), width * sizeof(word));
    add_sides(mzd_row(matrix, j), mzd_row(matrix, j - 1));
  }
  if (mzd_solve_left(matrix, right, 0, 1) != 0) return 1;
  memset(row, 0, width * sizeof(word));
  for (int j = 0; j < columns; j++) row[j / 64] |= (word)mzd_read_bit(right, j, 0) << j % 64;
  chase(lights, row, 1);

  mirror_bytes(lights, words);
  FILE *out = fopen(argv[2], "wb");
  if (!out) return 2;
  fprintf(out, "P4\n%d %d\n", columns, rows);
  for (size_t r = 0; r < (size_t)rows; r++) fwrite(lights + r * width, 1, bytes, out);
  return fclose(out) != 0;
}
