noughts_tests(text text)
