#include "proof/verifier.hpp"
#include "rules/judge.hpp"
#include "support.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace noughts;
  const AnyCertificateReading reading = read_any_certificate(as_text(data, size));
  if (reading.fault) {
    assert(reading.fault->line >= 1 && !reading.fault->message.empty());
    return 0;
  }
  const std::string written = text_of(reading.certificate);
  const AnyCertificateReading again = read_any_certificate(written);
  assert(!again.fault && text_of(again.certificate) == written);

  // A few steps take the verifier through the start, the symmetries and the entries, or through every lemma.
  constexpr int kSteps = 3;
  VerifyTask task(reading.certificate);
  for (int step = 0; step < kSteps; ++step) task.step();

  const Claim claim = claim_of(reading.certificate);
  if (task.verification().escape.empty()) return 0;
  const Board board(claim.shape);
  Judge judge(board, claim.rules, claim.start);
  for (const Cell move : task.verification().escape) {
    [[maybe_unused]] const MoveFault fault = judge.play(move);
    assert(fault == MoveFault::None);
  }
  return 0;
}
