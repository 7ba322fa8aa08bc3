noughts_tests(rules rules oracle)
