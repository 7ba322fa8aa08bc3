#include "oracle/case_files.hpp"
#include "proof/format.hpp"
#include "proof/verifier.hpp"
#include "suite.hpp"

namespace noughts::bench {
namespace {

constexpr const char* kBookPath = "wasm/book/qubic.cert";

void read_book(benchmark::State& state) {
  const std::string text = read_project_file(kBookPath);
  for ([[maybe_unused]] auto iteration : state) {
    if (const auto fault = read_certificate(text).fault) return fail(state, fault->message);
  }
  state.counters["bytes"] = static_cast<double>(text.size());
}

void verify_book(benchmark::State& state) {
  const Certificate book = read_certificate(read_project_file(kBookPath)).certificate;
  for ([[maybe_unused]] auto iteration : state) {
    const Verification report = verify(book);
    if (!report.valid()) return fail(state, std::string(describe(report.flaw)));
    state.counters["entries"] = static_cast<double>(report.entries_used);
    state.counters["defences"] = static_cast<double>(report.defences);
  }
}

}  // namespace

void register_proof() {
  add("book/read", read_book);
  add("book/verify", verify_book);
}

}  // namespace noughts::bench
