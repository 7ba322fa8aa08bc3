noughts_layer(study search/core rules)
