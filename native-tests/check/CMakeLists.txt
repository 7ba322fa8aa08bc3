noughts_tests(check check oracle)
