#pragma once

#include <memory>

#include "proof/lemma_rules.hpp"
#include "rules/task.hpp"

namespace noughts::proof {

/// Checks a version 2 certificate: the form of every lemma, then each one's argument, then the way in from the start.
class LemmaCheck final : public Task {
 public:
  /// The start and the symmetries must be sound. The certificate and the report must outlive the check.
  LemmaCheck(const LemmaCertificate& certificate, Verification& report);

  bool step() override;

 private:
  void check_next_form();
  void check_next_argument();
  void check_strategies();
  bool well_formed(LemmaStep step, std::size_t earlier_lemmas) const;

  const LemmaCertificate& certificate_;
  Verification& report_;
  std::unique_ptr<LemmaRules> rules_;
  std::size_t formed_ = 0;
};

}  // namespace noughts::proof
