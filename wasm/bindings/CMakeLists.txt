# The engine for JavaScript: engine.wasm, and the glue that web/src/engine instantiates it with.
add_executable(engine calls.cpp jobs.cpp plain.cpp values.cpp)
foreach(layer play problems proof search text)
  if(TARGET noughts_${layer})
    target_link_libraries(engine PRIVATE noughts_${layer})
  endif()
endforeach()
target_link_libraries(engine PRIVATE embind)
target_compile_options(engine PRIVATE -Oz)
target_link_options(engine PRIVATE
  -fno-exceptions
  -sERROR_ON_UNDEFINED_SYMBOLS=0
  -sMODULARIZE
  # No eval and no fetch, which sites forbid: the caller supplies the compiled module.
  -sDYNAMIC_EXECUTION=0
  -sINCOMING_MODULE_JS_API=instantiateWasm
  -sENVIRONMENT=web
  -sFILESYSTEM=0
  -sSTACK_SIZE=1MB
  -sINITIAL_HEAP=1MB
  -sALLOW_MEMORY_GROWTH
  -sMAXIMUM_MEMORY=256MB)
