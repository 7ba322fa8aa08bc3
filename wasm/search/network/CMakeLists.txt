noughts_layer(search/network rules)
noughts_compile_for_speed(graph.cpp network.cpp)
