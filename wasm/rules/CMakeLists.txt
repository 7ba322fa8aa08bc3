noughts_layer(rules)
noughts_compile_for_speed(board.cpp judge.cpp state.cpp)
