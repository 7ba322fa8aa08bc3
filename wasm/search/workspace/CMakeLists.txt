noughts_layer(search/workspace search/normal search/misere search/core book rules)
