if(NOT EMSCRIPTEN)
  noughts_tests(survey survey oracle)
endif()
