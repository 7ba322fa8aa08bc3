// Embind registers these types whether or not a binding uses them. None does, so their conversions are left out.
addToLibrary({
  _embind_register_bigint__deps: [],
  _embind_register_bigint: () => {},
  _embind_register_memory_view__deps: [],
  _embind_register_memory_view: () => {},
  _embind_register_std_wstring__deps: [],
  _embind_register_std_wstring: () => {},
});
