#include "prover/trimming.hpp"

#include <utility>

namespace noughts {
namespace {

constexpr int kLemmasPerStep = 5000;

}  // namespace

TrimTask::TrimTask(LemmaCertificate& certificate)
    : certificate_(certificate),
      new_lemmas_(certificate.lemmas.size(), LemmaLink::kNoLemma),
      new_symmetries_(certificate.symmetries.size() + 1),
      unmarked_(certificate.lemmas.size()) {
  for (const OwnedStep& strategy : certificate.strategies) mark(strategy.link);
}

bool TrimTask::step() {
  const LemmaList& old = certificate_.lemmas;
  for (int work = 0; work < kLemmasPerStep && !finished_; ++work) {
    if (unmarked_ > 0) {
      if (new_lemmas_[--unmarked_] == LemmaLink::kNoLemma) continue;
      for (int i = 0; i < old[unmarked_].step_count; ++i) mark(old.step(old[unmarked_], i).link);
    } else if (copied_ < old.size()) {
      const std::size_t index = copied_++;
      if (new_lemmas_[index] == LemmaLink::kNoLemma) continue;
      new_lemmas_[index] = kept_lemmas_.add(old[index]);
      for (int i = 0; i < old[index].step_count; ++i) {
        const auto [cells, link] = old.step(old[index], i);
        kept_lemmas_.add_step({cells, renumbered(link)});
      }
    } else {
      for (OwnedStep& strategy : certificate_.strategies) strategy.link = renumbered(strategy.link);
      certificate_.lemmas = std::move(kept_lemmas_);
      certificate_.symmetries = std::move(kept_symmetries_);
      finished_ = true;
    }
  }
  return finished_;
}

void TrimTask::mark(LemmaLink link) {
  if (link.exists()) new_lemmas_[link.lemma] = 0;
}

LemmaLink TrimTask::renumbered(LemmaLink link) {
  if (!link.exists()) return {};
  std::uint16_t& symmetry = new_symmetries_[link.symmetry];
  if (link.symmetry != 0 && symmetry == 0) {
    kept_symmetries_.push_back(certificate_.symmetries[link.symmetry - 1]);
    symmetry = static_cast<std::uint16_t>(kept_symmetries_.size());
  }
  return {new_lemmas_[link.lemma], symmetry};
}

}  // namespace noughts
