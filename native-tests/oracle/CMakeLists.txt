# The oracle and the positions to ask it about, for the tests and the benchmarks alike.
add_library(noughts_oracle STATIC case_files.cpp oracle.cpp reference.cpp samples.cpp)
noughts_works_hard(noughts_oracle)
target_include_directories(noughts_oracle PUBLIC ${PROJECT_SOURCE_DIR}/native-tests)
target_link_libraries(noughts_oracle PUBLIC noughts_rules)
target_compile_definitions(noughts_oracle PRIVATE NOUGHTS_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
if(NOUGHTS_SANITIZE OR NOUGHTS_FUZZ OR CMAKE_BUILD_TYPE STREQUAL "Debug")
  target_compile_definitions(noughts_oracle PUBLIC NOUGHTS_SLOW_BUILD)
endif()
