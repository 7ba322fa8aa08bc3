#include "proof/verifier.hpp"

#include <utility>

#include "proof/lemma_check.hpp"
#include "proof/win_walk.hpp"
#include "rules/state.hpp"

namespace noughts {
namespace {

Flaw flaw_in_header(const Claim& claim, std::span<const proof::Permutation> symmetries) {
  if (!claim.shape.valid() || !proof::fits(claim.start, claim.shape)) return Flaw::BadStart;
  const Board board(claim.shape);
  if (!examine(board, claim.start).legal()) return Flaw::BadStart;
  for (const auto& symmetry : symmetries) {
    if (!proof::is_symmetry(symmetry, board, claim.start.blocked)) return Flaw::BadSymmetry;
  }
  return Flaw::Unfinished;
}

}  // namespace

VerifyTask::VerifyTask(AnyCertificate certificate) : certificate_(std::move(certificate)) {
  const auto* win = std::get_if<Certificate>(&certificate_);
  const auto* lemmas = std::get_if<LemmaCertificate>(&certificate_);
  report_.flaw = flaw_in_header(claim_of(certificate_), win != nullptr ? win->symmetries : lemmas->symmetries);
  if (report_.finished()) return;
  if (win != nullptr) {
    check_ = std::make_unique<proof::WinWalk>(*win, report_);
  } else {
    check_ = std::make_unique<proof::LemmaCheck>(*lemmas, report_);
  }
}

Verification verify(AnyCertificate certificate) {
  VerifyTask task(std::move(certificate));
  task.run_for(kNoTimeLimit);
  return task.verification();
}

}  // namespace noughts
