noughts_layer(problems text search rules)
