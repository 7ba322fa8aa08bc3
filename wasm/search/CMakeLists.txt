foreach(layer core normal misere workspace)
  add_subdirectory(${layer})
endforeach()

noughts_layer(search search/workspace rules)
noughts_compile_for_speed(solver.cpp)
