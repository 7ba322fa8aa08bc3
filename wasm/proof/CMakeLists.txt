noughts_layer(proof rules)
