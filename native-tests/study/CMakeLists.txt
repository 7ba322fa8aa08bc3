noughts_tests(study study oracle)
