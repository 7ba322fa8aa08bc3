noughts_layer(search/core rules)
noughts_compile_for_speed(table.cpp)
