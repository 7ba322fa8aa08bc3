noughts_layer(search proof rules)

# Fused multiply-adds would round the search's cost estimates differently from one build to the next.
target_compile_options(noughts_search PRIVATE -ffp-contract=off)
if(EMSCRIPTEN)
  set_source_files_properties(
    analysis.cpp arena_of_many_lines.cpp book.cpp obligations.cpp prover.cpp PROPERTIES COMPILE_OPTIONS -Oz)
endif()
