noughts_require(CLI11)
noughts_require(nlohmann_json)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(noughts ${sources})
noughts_join_sources(noughts)
target_compile_definitions(noughts PRIVATE NOUGHTS_VERSION="${PROJECT_VERSION}")
noughts_import(noughts PRIVATE answers check problems prover proof play search text rules)
target_link_libraries(noughts PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)

if(NOT EMSCRIPTEN)
  # It runs once, and optimising CLI11 takes as long as compiling the whole search.
  set_source_files_properties(arguments.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:$<IF:$<BOOL:${NOUGHTS_SANITIZE}>,-O0,-O1>>)
endif()

if(EMSCRIPTEN)
  set(process_library ${CMAKE_CURRENT_SOURCE_DIR}/process_in_node.js)
  target_link_options(noughts PRIVATE --js-library=${process_library})
  set_property(TARGET noughts APPEND PROPERTY LINK_DEPENDS ${process_library})
else()
  find_package(Threads REQUIRED)
  target_link_libraries(noughts PRIVATE Threads::Threads)
endif()

# Loading the shared C++ library takes longer than answering a thousand cubes. Before glibc 2.34, whose threads
# are in a library of their own, a static program that uses them links and then crashes; hence the trial run.
if(NOT EMSCRIPTEN AND NOT NOUGHTS_SANITIZE AND NOT NOUGHTS_FUZZ AND NOT CMAKE_CROSSCOMPILING)
  include(CheckCXXSourceRuns)
  set(CMAKE_REQUIRED_LINK_OPTIONS -static)
  set(CMAKE_REQUIRED_LIBRARIES Threads::Threads)
  check_cxx_source_runs([[
    #include <condition_variable>
    #include <thread>
    int main() { std::thread([] { std::condition_variable().notify_all(); }).join(); }
    ]] NOUGHTS_CAN_LINK_STATICALLY)
  if(NOUGHTS_CAN_LINK_STATICALLY)
    target_link_options(noughts PRIVATE -static -Wl,--gc-sections)
  endif()
endif()
