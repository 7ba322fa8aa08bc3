noughts_layer(rules)
