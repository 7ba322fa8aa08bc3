noughts_tests(problems problems)
