noughts_layer(rules)
noughts_compile_for_speed(judge.cpp state.cpp)
