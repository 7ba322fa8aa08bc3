noughts_tests(problems problems oracle)
