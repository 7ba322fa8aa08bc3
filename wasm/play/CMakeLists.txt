noughts_layer(play search rules)
