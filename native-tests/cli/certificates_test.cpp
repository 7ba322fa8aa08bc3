#include <gtest/gtest.h>

#include "shell.hpp"

namespace noughts {
namespace {

TEST(Certificates, VerifySaysWhichClaimItChecked) {
  for (const auto& [options, claim] : std::initializer_list<std::pair<std::string, std::string>>{
           {"--draws", "neither side wins .../.../... on 3x3, so it is a draw, with "},
           {"--draws --misere", "neither side wins .../.../... on 3x3 under misère rules, so it is a draw, with "},
           {"--misere --board 4x4:3", "o wins ..../..../..../.... on 4x4:3 under misère rules, with "},
           {"--draws --board 4x3 --first o", "o wins ..../..../.... on 4x3 after o began, with "},
       }) {
    const Outcome outcome = run("noughts prove --empty " + options + " | noughts verify");
    EXPECT_EQ(outcome.status, 0) << options << outcome.err;
    EXPECT_TRUE(outcome.out.starts_with("valid: " + claim)) << outcome.out;
  }
}

TEST(Certificates, AWinUnderNormalRulesIsStillVersion1) {
  EXPECT_EQ(run("noughts prove --empty --board 4x3 --draws").out, run("noughts prove --empty --board 4x3").out);
  EXPECT_TRUE(run("noughts prove --empty --board 4x3").out.starts_with("noughts-certificate 1\n"));
}

TEST(Certificates, AMisereDrawNeedsAskingToo) {
  const Outcome outcome = run("noughts prove --empty --misere");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_NE(outcome.err.find("--draws"), std::string::npos) << outcome.err;
}

TEST(Certificates, AFalseDrawIsRejectedWithALineOfPlay) {
  const Outcome outcome = run("noughts prove --empty --draws | sed 's|^start .*|start .x./o../...|' | noughts verify");
  EXPECT_EQ(outcome.status, 1);
  const std::vector<std::string> lines = lines_of(outcome.out);
  ASSERT_EQ(lines.size(), 3U) << outcome.out;
  EXPECT_TRUE(lines[0].starts_with("invalid: ")) << outcome.out;
  EXPECT_TRUE(lines[1].starts_with("escape: ")) << outcome.out;
  EXPECT_EQ(lines[2], "claim: neither side wins .x./o../... on 3x3, so it is a draw");
}

TEST(Certificates, OutOfTimeIsNeverValid) {
  const Outcome outcome = run("noughts verify --time 0 '" NOUGHTS_SOURCE_DIR "/wasm/book/qubic.cert'");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_EQ(outcome.out, "unknown: the time ran out before the check was complete\n");
}

TEST(Certificates, AProofTooLargeForTheMemoryIsRefusedWithItsLikelySize) {
  const Outcome outcome = run("noughts prove --empty --board 4x4:3 --misere --memory 1");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_EQ(outcome.out, "");
  EXPECT_NE(outcome.err.find("likely to have about"), std::string::npos) << outcome.err;
  EXPECT_NE(outcome.err.find("--memory"), std::string::npos) << outcome.err;
}

}  // namespace
}  // namespace noughts
