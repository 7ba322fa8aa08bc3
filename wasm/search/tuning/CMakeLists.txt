noughts_layer(search/tuning search/normal search/network search/core rules)
set_target_properties(noughts_search_tuning PROPERTIES NOUGHTS_WORKS_HARD ON)
# CLI11 is slow to compile under the sanitizers.
if(NOT NOUGHTS_SANITIZE)
  add_subdirectory(program)
endif()
