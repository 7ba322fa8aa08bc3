# Compiler options for every target.
include(CheckCXXSourceRuns)

add_compile_options(-Wall -Wextra -Wshadow)

if(EMSCRIPTEN)
  add_compile_options(-msimd128 -fno-exceptions)
elseif(NOT NOUGHTS_PORTABLE AND NOT CMAKE_CROSSCOMPILING)
  check_cxx_source_runs([[
    int main() {
      return !(__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
               __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt"));
    }]] NOUGHTS_HOST_HAS_AVX2)
  if(NOUGHTS_HOST_HAS_AVX2)
    add_compile_options(-mavx2 -mbmi -mbmi2 -mpopcnt)
  endif()
endif()

if(NOUGHTS_SANITIZE OR NOUGHTS_FUZZ)
  set(CMAKE_CXX_FLAGS_RELEASE "-O1 -g1")
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()

if(NOUGHTS_FUZZ)
  if(NOT CMAKE_CXX_COMPILER_ID MATCHES "Clang")
    message(FATAL_ERROR "NOUGHTS_FUZZ needs Clang: configure a new folder with -DCMAKE_CXX_COMPILER=clang++")
  endif()
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()
