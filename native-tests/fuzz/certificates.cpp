#include "proof/format.hpp"
#include "proof/verifier.hpp"
#include "support.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace noughts;
  const CertificateReading reading = read_certificate(as_text(data, size));
  if (reading.fault) {
    assert(reading.fault->line >= 1 && !reading.fault->message.empty());
    return 0;
  }
  const std::string written = write_certificate(reading.certificate);
  const CertificateReading again = read_certificate(written);
  assert(!again.fault && write_certificate(again.certificate) == written);

  // A few steps take the verifier through its checks of the start, the symmetries and the entries.
  constexpr int kSteps = 3;
  VerifyTask task(reading.certificate);
  for (int step = 0; step < kSteps; ++step) task.step();
  return 0;
}
