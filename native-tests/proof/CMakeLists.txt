noughts_tests(proof proof search oracle)
