noughts_tests(tuning search_tuning oracle)
