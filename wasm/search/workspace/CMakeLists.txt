noughts_layer(search/workspace search/normal search/misere search/core book rules)
noughts_compile_for_speed(prepared_board.cpp)
