noughts_layer(search proof rules)

file(READ book/qubic.cert certificate)
file(READ book/openings.txt openings)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS book/qubic.cert book/openings.txt)
configure_file(book_text.cpp.in book_text.cpp @ONLY)
target_sources(noughts_search PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/book_text.cpp)

# Fused multiply-adds would round the search's cost estimates differently from one build to the next.
target_compile_options(noughts_search PRIVATE -ffp-contract=off)
if(EMSCRIPTEN)
  set_source_files_properties(
    analysis.cpp arena_of_many_lines.cpp book.cpp move_choice.cpp obligations.cpp openings.cpp prover.cpp
    strategy.cpp symmetry.cpp
    PROPERTIES COMPILE_OPTIONS -Oz)
else()
  add_subdirectory(book)
endif()
