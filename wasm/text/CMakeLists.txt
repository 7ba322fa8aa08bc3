noughts_layer(text rules)
