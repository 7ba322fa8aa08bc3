noughts_tests(proof prover oracle)
