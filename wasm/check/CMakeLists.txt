noughts_layer(check problems text search rules)
