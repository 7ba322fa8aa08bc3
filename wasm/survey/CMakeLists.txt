noughts_layer(survey prover proof search text rules)
add_subdirectory(program)
