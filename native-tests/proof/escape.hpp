#pragma once

#include <gtest/gtest.h>

#include "proof/verifier.hpp"
#include "rules/judge.hpp"

namespace noughts {

/// Expects a rejection whose escape is legal play, and ends as the flaw says. Returns where it ends.
inline Position expect_escape(const Certificate& certificate, const Verification& report) {
  const Board board(certificate.shape);
  Judge judge(board, kNormal, certificate.start);
  for (const Cell move : report.escape) EXPECT_EQ(judge.play(move), MoveFault::None);
  const bool x_claims = certificate.winner == Side::X;
  if (report.flaw == Flaw::Lost) {
    EXPECT_EQ(judge.status(), x_claims ? Status::OWon : Status::XWon);
  } else if (report.flaw == Flaw::Drawn) {
    EXPECT_EQ(judge.status(), Status::Draw);
  } else {
    EXPECT_EQ(report.flaw, Flaw::Uncovered);
    EXPECT_EQ(judge.status(), x_claims ? Status::XToMove : Status::OToMove);
  }
  return judge.position();
}

}  // namespace noughts
