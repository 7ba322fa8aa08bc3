include(cmake/layers.cmake)

foreach(layer rules proof search book text)
  add_subdirectory(${layer})
endforeach()

if(NOUGHTS_PROGRAMS)
  foreach(layer prover play study problems check answers cli)
    add_subdirectory(${layer})
  endforeach()
  if(EMSCRIPTEN)
    add_subdirectory(bindings)
    noughts_run_in_node(noughts)
  else()
    add_subdirectory(book/generator)
  endif()
endif()

add_subdirectory(library)
