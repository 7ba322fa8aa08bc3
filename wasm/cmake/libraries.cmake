# noughts_require(NAME) provides a library's usual targets. It takes the system's copy, else conda-forge's
# (kept in the user's cache folder), else the source from GitHub.
include(FetchContent)

#   name                          conda-forge package     GitHub repository  tag      Debian package
set(noughts_library_CLI11         cli11=2.4.2             CLIUtils/CLI11     v2.4.2   libcli11-dev)
set(noughts_library_nlohmann_json nlohmann_json=3.11.3    nlohmann/json      v3.11.3  nlohmann-json3-dev)
set(noughts_library_GTest         gtest=1.14.0            google/googletest  v1.14.0  libgmock-dev)
set(noughts_library_benchmark     benchmark=1.8.4         google/benchmark   v1.8.4   libbenchmark-dev)

set(NOUGHTS_GITHUB https://github.com CACHE STRING "Where the libraries' sources are downloaded from")

if(DEFINED ENV{XDG_CACHE_HOME})
  set(noughts_cache $ENV{XDG_CACHE_HOME}/noughts)
else()
  set(noughts_cache $ENV{HOME}/.cache/noughts)
endif()

function(noughts_install_with_conda package prefix)
  find_program(NOUGHTS_CONDA NAMES micromamba mamba conda NO_CMAKE_FIND_ROOT_PATH)
  if(NOT NOUGHTS_CONDA)
    return()
  endif()
  file(LOCK ${prefix}.lock GUARD FUNCTION)
  if(EXISTS ${prefix}/installed)
    return()
  endif()
  message(STATUS "Installing ${package} from conda-forge into ${prefix}")
  file(REMOVE_RECURSE ${prefix})
  execute_process(
    COMMAND ${NOUGHTS_CONDA} create --yes --quiet --prefix ${prefix} --override-channels --channel conda-forge ${package}
    RESULT_VARIABLE failed)
  if(NOT failed)
    file(TOUCH ${prefix}/installed)
  endif()
endfunction()

function(noughts_require name)
  list(POP_FRONT noughts_library_${name} conda_package repository tag debian_package)

  # Emscripten must not see the system's include folder, which holds another C library's headers.
  if(NOT EMSCRIPTEN)
    find_package(${name} CONFIG QUIET)
    if(${name}_FOUND)
      return()
    endif()
  endif()

  string(REPLACE "=" "-" prefix ${conda_package})
  set(prefix ${noughts_cache}/${prefix})
  noughts_install_with_conda(${conda_package} ${prefix})
  # Only header-only libraries are used in WebAssembly, so the pointer size of their package does not matter.
  set(pointer_size ${CMAKE_SIZEOF_VOID_P})
  unset(CMAKE_SIZEOF_VOID_P)
  find_package(${name} CONFIG QUIET PATHS ${prefix} NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
  set(CMAKE_SIZEOF_VOID_P ${pointer_size})
  if(${name}_FOUND)
    return()
  endif()

  # Downloaded here because a failure inside FetchContent cannot be caught and explained.
  set(archive ${noughts_cache}/${name}-${tag}.tar.gz)
  if(NOT EXISTS ${archive})
    message(STATUS "Downloading ${repository} ${tag}")
    file(DOWNLOAD ${NOUGHTS_GITHUB}/${repository}/archive/refs/tags/${tag}.tar.gz ${archive}.part
         TLS_VERIFY ON INACTIVITY_TIMEOUT 30 STATUS status)
    list(GET status 0 failed)
    if(failed)
      file(REMOVE ${archive}.part)
      set(remedy "Put micromamba, mamba or conda on PATH")
      if(NOT EMSCRIPTEN)
        string(APPEND remedy ", or install it (${debian_package} on Debian and Ubuntu)")
      endif()
      message(FATAL_ERROR "${name} is missing and could not be downloaded. ${remedy}.")
    endif()
    file(RENAME ${archive}.part ${archive})
  endif()
  set(BENCHMARK_ENABLE_TESTING OFF)
  set(INSTALL_GTEST OFF)
  FetchContent_Declare(${name} URL ${archive})
  FetchContent_MakeAvailable(${name})
endfunction()
