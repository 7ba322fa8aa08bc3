# Tests of the build itself. The sanitizers have nothing to add to them.
if(NOUGHTS_SANITIZE OR NOUGHTS_FUZZ)
  return()
endif()

function(noughts_script_test name script)
  add_test(NAME build.${name}
    COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} -DBUILT=${PROJECT_BINARY_DIR}
            -DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}/${name} -DGENERATOR=${CMAKE_GENERATOR} -DCOMPILER=${CMAKE_CXX_COMPILER}
            ${ARGN} -P ${CMAKE_CURRENT_SOURCE_DIR}/${script})
endfunction()

noughts_script_test(ForbiddenImportsFail imports.cmake)
noughts_script_test(LibraryAsSubdirectory library.cmake -DWAY=subdirectory)
if(NOUGHTS_INSTALL)
  noughts_script_test(LibraryInstalled library.cmake -DWAY=installed)
endif()
