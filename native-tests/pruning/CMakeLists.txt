noughts_tests(pruning search oracle)
