if(NOT TARGET GTest::gtest_main)
  find_package(GTest REQUIRED)
endif()
include(GoogleTest)

# Builds every source in the calling folder as the program NAME_tests, linked with the libraries noughts_ARGN.
# CTest knows its tests as NAME.Suite.Test.
function(noughts_tests name)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_executable(${name}_tests ${sources})
  list(TRANSFORM ARGN PREPEND noughts_)
  target_link_libraries(${name}_tests PRIVATE ${ARGN} GTest::gtest_main)
  target_compile_definitions(${name}_tests PRIVATE NOUGHTS_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  gtest_discover_tests(${name}_tests TEST_PREFIX ${name}. DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)
endfunction()

file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(suite IN LISTS suites)
  get_filename_component(folder ${suite} DIRECTORY)
  add_subdirectory(${folder})
endforeach()
