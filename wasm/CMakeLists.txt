# A layer is a static library of every source in its folder. It may import only the layers named.
function(noughts_layer name)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_library(noughts_${name} STATIC ${sources})
  target_include_directories(noughts_${name} PUBLIC ${PROJECT_SOURCE_DIR}/wasm)
  list(TRANSFORM ARGN PREPEND noughts_)
  target_link_libraries(noughts_${name} PUBLIC ${ARGN})
endfunction()

foreach(layer rules proof search play text cli)
  if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${layer}/CMakeLists.txt)
    add_subdirectory(${layer})
  endif()
endforeach()
