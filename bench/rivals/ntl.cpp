// The nullity of a plain board, as the degree of NTL's gcd of f_R(t+1) and f_C(t).
//
// usage: ntl ROWS COLUMNS
#include <NTL/GF2X.h>

#include <cstdlib>
#include <iostream>

static NTL::GF2X fibonacci(long n, const NTL::GF2X &t) {
  NTL::GF2X high(1), low;
  for (int bit = 62; bit >= 0; bit--) {
    NTL::GF2X even = sqr(high + low);
    if (n >> bit & 1) {
      high = t * sqr(high);
      low = even;
    } else {
      low = t * sqr(low);
      high = even;
    }
  }
  return high;
}

int main(int argc, char **argv) {
  if (argc != 3) return 2;
  NTL::GF2X t(NTL::INIT_MONO, 1);
  std::cout << deg(GCD(fibonacci(std::atol(argv[1]), t + 1), fibonacci(std::atol(argv[2]), t))) << '\n';
}
