noughts_layer(search/misere search/core rules)
noughts_compile_for_speed(misere_bounds.cpp misere_node.cpp misere_search.cpp)
