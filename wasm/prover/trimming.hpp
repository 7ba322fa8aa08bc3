#pragma once

#include "proof/lemmas.hpp"
#include "rules/task.hpp"

namespace noughts {

/// Drops the lemmas and symmetries that no strategy reaches, and numbers the rest anew.
class TrimTask final : public Task {
 public:
  /// The certificate must outlive the task.
  explicit TrimTask(LemmaCertificate& certificate);

  bool step() override;

 private:
  void mark(LemmaLink link);
  LemmaLink renumbered(LemmaLink link);

  LemmaCertificate& certificate_;
  /// For each old lemma: kNoLemma unless it is reached, and its new index once it is copied.
  std::vector<std::uint32_t> new_lemmas_;
  /// For each old symmetry, its new number once it has one.
  std::vector<std::uint16_t> new_symmetries_;
  std::size_t unmarked_;
  std::size_t copied_ = 0;
  LemmaList kept_lemmas_;
  std::vector<Certificate::Permutation> kept_symmetries_;
  bool finished_ = false;
};

}  // namespace noughts
