noughts_layer(search/tuning search/normal search/network search/core rules)
noughts_works_hard(noughts_search_tuning)
# CLI11 is slow to compile under the sanitizers.
if(NOT NOUGHTS_SANITIZE)
  add_subdirectory(program)
endif()
