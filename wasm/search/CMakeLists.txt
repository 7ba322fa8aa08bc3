foreach(layer core network normal misere workspace)
  add_subdirectory(${layer})
endforeach()
if(NOUGHTS_PROGRAMS AND NOT EMSCRIPTEN)
  add_subdirectory(tuning)
endif()

noughts_layer(search search/workspace rules)
noughts_compile_for_speed(solver.cpp)
