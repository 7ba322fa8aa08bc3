#pragma once

#include <gtest/gtest.h>

#include "oracle/reference.hpp"
#include "proof/verifier.hpp"
#include "prover/certify.hpp"
#include "rules/judge.hpp"

namespace noughts {

/// The certificate of a position's value, as a reader would get it.
inline AnyCertificate certify(Solver& solver, const Query& query) {
  CertifyTask task(solver, query, {.draws = true});
  task.run_for(kNoTimeLimit);
  EXPECT_EQ(task.outcome(), CertifyTask::Outcome::Certified) << query << ": " << refusal_reason(task);
  auto [certificate, fault] = read_any_certificate(text_of(task.certificate()));
  EXPECT_FALSE(fault) << query << ": " << fault->message;
  return std::move(certificate);
}

inline LemmaCertificate certify_by_lemmas(Solver& solver, const Query& query) {
  return std::get<LemmaCertificate>(certify(solver, query));
}

/// Expects the escape to be legal play from the start. Returns the status at its end.
inline Status play_escape(const Claim& claim, const Verification& report) {
  const Board board(claim.shape);
  Judge judge(board, claim.rules, claim.start);
  for (const Cell move : report.escape) EXPECT_EQ(judge.play(move), MoveFault::None);
  return judge.status();
}

}  // namespace noughts
