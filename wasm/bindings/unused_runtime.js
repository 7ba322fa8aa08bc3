// Parts of Emscripten's runtime that are linked in though the engine never uses them.
addToLibrary({
  // Embind registers these types whether or not a binding has them.
  _embind_register_bigint__deps: [],
  _embind_register_bigint: () => {},
  _embind_register_memory_view__deps: [],
  _embind_register_memory_view: () => {},
  _embind_register_std_wstring__deps: [],
  _embind_register_std_wstring: () => {},
  // No two bindings share a name, and all of their types are built in.
  $exposePublicSymbol__deps: [],
  $exposePublicSymbol: (name, value) => {
    Module[name] = value;
  },
  $throwUnboundTypeError__deps: [],
  $throwUnboundTypeError: () => {},
  // Link-time optimisation keeps the C library's timers, and with them its signals and exit.
  _setitimer_js__deps: [],
  _setitimer_js: () => 0,
});
