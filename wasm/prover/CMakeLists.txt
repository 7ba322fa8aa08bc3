noughts_layer(prover search search/workspace search/normal search/misere search/core proof rules)
