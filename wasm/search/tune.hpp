#pragma once
#ifdef NOUGHTS_TUNING
#include <cstdlib>
#include <map>
#include <string>
inline std::map<std::string, float*>& tunables() {
  static std::map<std::string, float*> m;
  return m;
}
inline float tunable(const char* n, float* p, float d) {
  tunables()[n] = p;
  const char* e = getenv(n);
  return e ? atof(e) : d;
}
#define TUNE(n, d) inline float n = tunable(#n, &n, d)
inline unsigned long stats[16];
#define STAT(i) ++stats[i]
#else
#define TUNE(n, d) constexpr float n = d
#define STAT(i)
#endif
