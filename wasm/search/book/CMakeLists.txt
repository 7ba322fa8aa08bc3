noughts_require(CLI11)

add_executable(noughts-openings solve_openings.cpp)
target_link_libraries(noughts-openings PRIVATE noughts_search CLI11::CLI11)
