// Lists the moves that take all rings off, by the textbook recursion.
//
// usage: rings RINGS
#include <cstdlib>
#include <iostream>

static void put_on(int n);

static void take_off(int n) {
  if (n <= 0) return;
  take_off(n - 2);
  std::cout << "下" << n << '\n';
  put_on(n - 2);
  take_off(n - 1);
}

static void put_on(int n) {
  if (n <= 0) return;
  put_on(n - 1);
  take_off(n - 2);
  std::cout << "上" << n << '\n';
  put_on(n - 2);
}

int main(int argc, char **argv) {
  if (argc != 2) return 2;
  std::ios::sync_with_stdio(false);
  take_off(std::atoi(argv[1]));
}
