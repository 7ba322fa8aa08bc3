noughts_layer(answers problems proof play search text rules)
