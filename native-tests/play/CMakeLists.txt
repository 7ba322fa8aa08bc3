noughts_tests(play play oracle)
