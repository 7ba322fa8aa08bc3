// Replaces the parts of Emscripten's runtime that the engine never uses, or uses more simply.
addToLibrary({
  // Every C string that the bindings pass is a literal, so each field's name is decoded once.
  $getStringOrSymbol: (address) => emval_symbols[address] || (emval_symbols[address] = readLatin1String(address)),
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
  $replacePublicSymbol__deps: [],
  $replacePublicSymbol: (name, value) => {
    Module[name] = value;
  },
  $throwUnboundTypeError__deps: [],
  $throwUnboundTypeError: () => {},
  // Link-time optimisation keeps the C library's timers, and with them its signals and exit.
  _setitimer_js__deps: [],
  _setitimer_js: () => 0,
});
