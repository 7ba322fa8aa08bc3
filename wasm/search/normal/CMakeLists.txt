noughts_layer(search/normal search/network search/core book rules)
noughts_compile_for_speed(matching.cpp searcher.cpp)
