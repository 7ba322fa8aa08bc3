#include "proof/verifier.hpp"

#include <utility>

#include "proof/claim.hpp"
#include "proof/win_walk.hpp"
#include "rules/state.hpp"

namespace noughts {
namespace {

Flaw flaw_in_header(const Certificate& certificate) {
  if (!certificate.shape.valid() || !proof::fits(certificate.start, certificate.shape)) return Flaw::BadStart;
  const Board board(certificate.shape);
  if (!examine(board, certificate.start).legal()) return Flaw::BadStart;
  for (const auto& generator : certificate.symmetries) {
    if (!proof::is_symmetry(generator, board, certificate.start.blocked)) return Flaw::BadSymmetry;
  }
  return Flaw::Unfinished;
}

}  // namespace

VerifyTask::VerifyTask(Certificate certificate) : certificate_(std::move(certificate)) {
  report_.flaw = flaw_in_header(certificate_);
  if (!report_.finished()) check_ = std::make_unique<proof::WinWalk>(certificate_, report_);
}

Verification verify(Certificate certificate) {
  VerifyTask task(std::move(certificate));
  task.run_for(kNoTimeLimit);
  return task.verification();
}

}  // namespace noughts
