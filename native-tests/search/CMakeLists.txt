noughts_tests(search search oracle)
