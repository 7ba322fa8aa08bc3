#pragma once

#include <memory>

#include "proof/certificate.hpp"
#include "proof/verification.hpp"
#include "rules/task.hpp"

namespace noughts {

/// Plays a certificate against every defence.
class VerifyTask final : public Task {
 public:
  explicit VerifyTask(Certificate certificate);

  bool step() override { return report_.finished() || check_->step(); }
  /// Never valid before the task is finished.
  const Verification& verification() const { return report_; }
  const Certificate& certificate() const { return certificate_; }

 private:
  Certificate certificate_;
  Verification report_;
  std::unique_ptr<Task> check_;
};

Verification verify(Certificate certificate);

}  // namespace noughts
